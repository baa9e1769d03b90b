import wasm from "armorlab:wasm/fight-articles";
import startWasm, { Sweeper, trimSnippet } from "../../generated/fight.js";
import { articleCode } from "../article/index.ts";
import { wasmExtension } from "../shared/section-code.ts";
import { assumptions } from "./describe.ts";
import { extendWasm } from "./lazy.ts";

export const { viewOf, snippetTrimmer } = articleCode<"fight">({
  Sweeper,
  trimSnippet,
  wasmParts: [extendWasm, wasmExtension(wasm, startWasm)],
  assumptions,
});
