// What is worked out after the first screen, in slices where it is long.

import { Bosses, lifetimes } from "../../../generated/kit.js";
import type { BossFight, ItemLife } from "../../../generated/types.ts";
import { follow, type Job, progressOf } from "../../shared/sliced.ts";
import { COSTING } from "../cost.ts";
import type { KitSession } from "../types.ts";

const FIGHTS: Job<BossFight[] | null> = { initial: {}, worker: Bosses, steps: 5000, isDone: Boolean, isNews: Boolean };

export function followCost(session: KitSession): void {
  follow(session, COSTING, () => session.around.answered());
}

export function followBosses(session: KitSession): void {
  follow(session, FIGHTS);
}

export function bossFights(session: KitSession): BossFight[] | undefined {
  return progressOf(session, FIGHTS).found ?? undefined;
}

/** The same, for one who can wait. */
export async function playBosses(session: KitSession): Promise<BossFight[]> {
  const worker = new Bosses(session.linkParams, session.t);
  let found = bossFights(session) ?? null;
  while (!found) {
    found = worker.advance(FIGHTS.steps);
    await session.around.pause();
  }
  worker.free();
  return found;
}

export function itemLives(session: KitSession): ItemLife[] {
  return session.ask(lifetimes);
}
