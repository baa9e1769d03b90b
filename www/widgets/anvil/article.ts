import { Sweeper } from "../../generated/anvil.js";
import { articleViews } from "../article/index.ts";
import { describeObstacle } from "./describe.ts";
import { extendWasm } from "./lazy.ts";

export const viewOf = articleViews<"anvil">({
  Sweeper,
  extendWasm,
  remarks: (session) => (session.screen.plan ? describeObstacle(session, session.screen.plan) : []),
});
