import { Coster } from "../../generated/kit.js";
import type { CostScreen } from "../../generated/types.ts";
import { type Job, progressOf } from "../shared/sliced.ts";
import type { KitSession } from "./types.ts";

/** For a search that is too long for the first screen's own call. Its wasm comes with the sections. */
export const COSTING: Job<CostScreen | null> = {
  initial: {},
  worker: Coster,
  steps: 20_000,
  isDone: Boolean,
  isNews: Boolean,
};

/** None while a long search goes on. */
export function costOf(session: KitSession): CostScreen | undefined {
  return session.screen.cost ?? progressOf(session, COSTING).found ?? undefined;
}
