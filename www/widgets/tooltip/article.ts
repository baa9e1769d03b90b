import { Sweeper, trimSnippet } from "../../generated/tooltip.js";
import { articleCode } from "../article/index.ts";
import { ownEffectiveness } from "./cards.ts";

export const { viewOf, snippetTrimmer } = articleCode<"tooltip">({
  Sweeper,
  trimSnippet,
  remarks: (session) => [ownEffectiveness(session)],
});
