import { Sweeper } from "../../generated/fight.js";
import { articleViews } from "../article/index.ts";
import { assumptions } from "./describe.ts";
import { extendWasm } from "./lazy.ts";

export const viewOf = articleViews<"fight">({
  Sweeper,
  extendWasm,
  assumptions,
});
