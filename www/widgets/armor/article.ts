import { Sweeper, trimSnippet } from "../../generated/armor.js";
import { articleCode } from "../article/index.ts";
import { extendWasm } from "./lazy.ts";
import { afterEffectLine } from "./result.ts";

export const { viewOf, snippetTrimmer } = articleCode<"armor">({
  Sweeper,
  trimSnippet,
  extendWasm,
  remarks: (session) => (session.screen.survival.aftermath ? [afterEffectLine(session)] : []),
});
