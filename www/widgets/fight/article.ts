import { Sweeper, trimSnippet } from "../../generated/fight.js";
import { articleCode } from "../article/index.ts";
import { assumptions } from "./describe.ts";
import { extendWasm } from "./lazy.ts";

export const { viewOf, snippetTrimmer } = articleCode<"fight">({
  Sweeper,
  trimSnippet,
  extendWasm,
  assumptions,
});
