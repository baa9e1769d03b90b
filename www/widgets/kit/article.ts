import wasm from "armorlab:wasm/kit-articles";
import startWasm, { Sweeper, trimSnippet } from "../../generated/kit.js";
import { articleCode } from "../article/index.ts";
import { wasmExtension } from "../shared/section-code.ts";
import { extendWasm } from "./lazy.ts";

export const { viewOf, snippetTrimmer } = articleCode<"kit">({
  Sweeper,
  trimSnippet,
  wasmParts: [extendWasm, wasmExtension(wasm, startWasm)],
});
