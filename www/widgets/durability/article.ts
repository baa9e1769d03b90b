import wasm from "armorlab:wasm/durability-articles";
import startWasm, { Sweeper, trimSnippet } from "../../generated/durability.js";
import { articleCode } from "../article/index.ts";
import { wasmExtension } from "../shared/section-code.ts";
import { extendWasm } from "./lazy.ts";
import { cautions, spreadText } from "./result.ts";

export const { viewOf, snippetTrimmer } = articleCode<"durability">({
  Sweeper,
  trimSnippet,
  wasmParts: [extendWasm, wasmExtension(wasm, startWasm)],
  remarks: (session) => [spreadText(session), ...cautions(session)],
});
