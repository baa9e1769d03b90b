// What would have let the player last. A long search for it goes on after the verdict is shown.

import { played, Searcher } from "../../../generated/fight.js";
import type { RescueProgress } from "../../../generated/types.ts";
import { follow, type Job, progressOf } from "../../shared/sliced.ts";
import type { FightSession } from "../types.ts";

const SEARCH: Job<RescueProgress> = { initial: {}, worker: Searcher, steps: 10_000, isDone: ({ done }) => done };

function searchOf(session: FightSession): RescueProgress | null {
  const { search } = session.ask(played);
  return search?.done === false ? (progressOf(session, SEARCH).found ?? search) : search;
}

export function isSeekingRescue(session: FightSession): boolean {
  return session.screen.question === "outlast" && searchOf(session)?.done === false;
}

export function followRescue(session: FightSession): void {
  if (isSeekingRescue(session)) follow(session, SEARCH, () => session.around.answered());
}

export function rescueText(session: FightSession): string {
  const { t, screen } = session;
  const { done, rescue } = searchOf(session) ?? {};
  if (!done) return t.text("rescue.seeking");
  if (!rescue) return t.text("noRescue", { hearts: Number(session.value("heal-below")) / 2 });
  return t.text(screen.hasChance ? "rescue.run" : "rescue", {
    count: rescue.count,
    item: t.name("consumable", rescue.item),
    hearts: rescue.below / 2,
  });
}
