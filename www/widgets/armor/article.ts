import wasm from "armorlab:wasm/armor-articles";
import startWasm, { Sweeper, trimSnippet } from "../../generated/armor.js";
import { articleCode } from "../article/index.ts";
import { wasmExtension } from "../shared/section-code.ts";
import { extendWasm } from "./lazy.ts";
import { afterEffectLine } from "./result.ts";

export const { viewOf, snippetTrimmer } = articleCode<"armor">({
  Sweeper,
  trimSnippet,
  wasmParts: [extendWasm, wasmExtension(wasm, startWasm)],
  remarks: (session) => (session.screen.survival.aftermath ? [afterEffectLine(session)] : []),
});
