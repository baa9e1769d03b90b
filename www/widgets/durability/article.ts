import { Sweeper, trimSnippet } from "../../generated/durability.js";
import { articleCode } from "../article/index.ts";
import { extendWasm } from "./lazy.ts";
import { cautions, spreadText } from "./result.ts";

export const { viewOf, snippetTrimmer } = articleCode<"durability">({
  Sweeper,
  trimSnippet,
  extendWasm,
  remarks: (session) => [spreadText(session), ...cautions(session)],
});
