import { Sweeper, trimSnippet } from "../../generated/anvil.js";
import { articleCode } from "../article/index.ts";
import { describeObstacle } from "./describe.ts";
import { extendWasm } from "./lazy.ts";

export const { viewOf, snippetTrimmer } = articleCode<"anvil">({
  Sweeper,
  trimSnippet,
  extendWasm,
  remarks: (session) => (session.screen.plan ? describeObstacle(session, session.screen.plan) : []),
});
