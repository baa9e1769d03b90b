// A search that is too long for one task goes on in slices, so that the page stays alive.

import { Searcher } from "../../generated/anvil.js";
import type { AnvilPlan, SearchProgress } from "../../generated/types.ts";
import type { Kept } from "../shared/kept.ts";
import type { AnvilSession } from "./types.ts";

const SLICE_MS = 12;
const TRIES = 20_000;

interface Search extends Partial<SearchProgress> {
  /** The parameters that it is for. */
  key?: string | undefined;
  state?: "running" | "stopped" | "refused" | "done" | undefined;
}

const SEARCH: Kept<Search> = { initial: {} };

function keyOf({ fields }: AnvilSession): string {
  return fields.map(({ part, value }) => (part === "result" ? value : "")).join("&");
}

/** The plan, once it is proved the best, or else how its search stands. */
export function searchOf(session: AnvilSession): Search {
  const { plan, refusal } = session.screen;
  if (plan || refusal) return { plan, state: plan ? "done" : "refused" };
  const search = session.kept(SEARCH);
  return search.key === keyOf(session) ? search : { state: "running" };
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

const running = new WeakMap<AnvilSession, Searcher>();

/** Starts the search that the parameters call for. An older one sees that it is no longer wanted, and ends. */
export function followSearch(session: AnvilSession): void {
  const key = keyOf(session);
  if (session.screen.plan || session.screen.refusal || session.kept(SEARCH).key === key) return;
  const searcher = new Searcher(session.linkParams, session.t);
  running.set(session, searcher);
  session.keep(SEARCH, { key, state: "running", share: 0, plan: null });
  const advance = (): Search => {
    const end = performance.now() + SLICE_MS;
    try {
      let progress = searcher.advance(TRIES);
      while (!progress.plan && performance.now() < end) progress = searcher.advance(TRIES);
      return { ...progress, state: progress.plan ? "done" : "running" };
    } catch {
      return { state: "refused" };
    }
  };
  const slice = (): void => {
    const isOurs = running.get(session) === searcher && session.kept(SEARCH).state === "running";
    const found = isOurs && keyOf(session) === key && session.around.isConnected() ? advance() : undefined;
    if (found?.state === "running") setTimeout(slice);
    else searcher.free();
    // One that was cut short starts again if its parameters come back.
    if (isOurs)
      session.keep(SEARCH, found ?? (session.around.isConnected() ? { key: undefined } : { state: "stopped" }));
    if (found && found.state !== "running") session.around.changed();
  };
  setTimeout(slice);
}
