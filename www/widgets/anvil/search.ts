import type { AnvilPlan } from "../../generated/types.ts";
import type { Progress } from "../shared/sliced.ts";
import { SEARCH_CODE } from "./lazy.ts";
import type { AnvilSession } from "./types.ts";

/** Whether the first screen's own call did not finish the search. */
export function isLongSearch({ screen }: AnvilSession): boolean {
  return !screen.plan && !screen.refusal;
}

/** The plan, once it is proved the best, or else how its search stands. */
export function searchOf(session: AnvilSession): { plan: AnvilPlan | undefined } & Pick<Progress<unknown>, "state"> {
  const { plan } = session.screen;
  if (!isLongSearch(session)) return { plan: plan ?? undefined, state: plan ? "done" : "refused" };
  const { found, state = "running" } = session.loaded(SEARCH_CODE)?.progress(session) ?? {};
  return { plan: found?.plan ?? undefined, state };
}

export function planOf(session: AnvilSession): AnvilPlan | undefined {
  return searchOf(session).plan;
}
