import type { AnvilPlan, SearchProgress } from "../../generated/types.ts";
import type { Progress } from "../shared/sliced.ts";
import { SEARCH_CODE } from "./lazy.ts";
import type { AnvilSession } from "./types.ts";

/** Whether the first screen's own call left a part of the search: the plan, or only the other aims. */
export function isLongSearch({ screen }: AnvilSession): boolean {
  return screen.search !== null && screen.search.share < 1;
}

/** The plan, once it is proved the best, or else how its search stands. */
export function searchOf(session: AnvilSession): { plan: AnvilPlan | undefined } & Pick<Progress<unknown>, "state"> {
  const later: Progress<SearchProgress> | undefined = isLongSearch(session)
    ? (session.loaded(SEARCH_CODE)?.progress(session) ?? {})
    : undefined;
  // The slices begin again, so their early plans lack what the first call found of the other aims.
  const first = later?.state === "done" ? undefined : session.screen.search?.plan;
  const plan = first ?? later?.found?.plan ?? undefined;
  if (plan || session.screen.singleUse) return { plan, state: "done" };
  return { plan, state: later ? (later.state ?? "running") : "refused" };
}

export function planOf(session: AnvilSession): AnvilPlan | undefined {
  return searchOf(session).plan;
}

/** Each held piece's place in the order, which has the item first and only those that count. */
export function placesOfHeld({ screen }: AnvilSession): (number | undefined)[] {
  let place = 0;
  return screen.held.map(({ counts }) => (counts ? ++place : undefined));
}
