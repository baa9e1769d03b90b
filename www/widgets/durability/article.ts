import { Sweeper } from "../../generated/durability.js";
import { articleViews } from "../article/index.ts";
import { extendWasm } from "./lazy.ts";
import { cautions, spreadText } from "./result.ts";

export const viewOf = articleViews<"durability">({
  Sweeper,
  extendWasm,
  remarks: (session) => [spreadText(session), ...cautions(session)],
});
