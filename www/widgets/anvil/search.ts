// The search for an order, where it is too long for the first screen's own call.

import { Searcher } from "../../generated/anvil.js";
import type { AnvilPlan, SearchProgress } from "../../generated/types.ts";
import { follow, type Job, type Progress, progressOf } from "../shared/sliced.ts";
import type { AnvilSession } from "./types.ts";

const SEARCH: Job<SearchProgress> = {
  initial: {},
  worker: Searcher,
  steps: 20_000,
  isDone: ({ plan }) => plan !== null,
};

/** The plan, once it is proved the best, or else how its search stands. */
export function searchOf(session: AnvilSession): Partial<SearchProgress> & Pick<Progress<unknown>, "state"> {
  const { plan, refusal } = session.screen;
  if (plan || refusal) return { plan, state: plan ? "done" : "refused" };
  const { found, state } = progressOf(session, SEARCH);
  return { ...found, state };
}

export function planOf(session: AnvilSession): AnvilPlan | undefined {
  return searchOf(session).plan ?? undefined;
}

export function stopSearch(session: AnvilSession): void {
  session.keep(SEARCH, { state: "stopped" });
}

export function searchAgain(session: AnvilSession): void {
  session.keep(SEARCH, { key: undefined });
}

export function followSearch(session: AnvilSession): void {
  if (!session.screen.plan && !session.screen.refusal) follow(session, SEARCH, () => session.around.changed());
}
