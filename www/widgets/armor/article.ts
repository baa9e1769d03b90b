import { Sweeper } from "../../generated/armor.js";
import { articleViews } from "../article/index.ts";
import { extendWasm } from "./lazy.ts";
import { afterEffectLine } from "./result.ts";

export const viewOf = articleViews<"armor">({
  Sweeper,
  extendWasm,
  remarks: (session) => [afterEffectLine(session)],
});
