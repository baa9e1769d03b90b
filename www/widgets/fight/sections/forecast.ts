// The odds of a whole fight, and the advice that follows them. What takes long goes on after a first answer is shown.

import { Forecaster, played } from "../../../generated/fight.js";
import type { Forecast } from "../../../generated/types.ts";
import { follow, type Job, progressOf } from "../../shared/sliced.ts";
import type { FightSession } from "../types.ts";

const FORECAST: Job<Forecast> = {
  initial: {},
  worker: Forecaster,
  steps: 50_000,
  isDone: ({ done }) => done,
  // Odds that ran through every step on the way would flicker.
  isNews: ({ outlook }, shown) => outlook.done && !shown,
};

/** None for a kill. */
export function forecastOf(session: FightSession): Forecast | null {
  if (session.screen.kill) return null;
  const { forecast } = session.ask(played);
  const { found } = progressOf(session, FORECAST);
  return found ?? forecast;
}

export function isForecasting(session: FightSession): boolean {
  return forecastOf(session)?.done === false;
}

export function followForecast(session: FightSession): void {
  if (isForecasting(session)) follow(session, FORECAST, () => session.around.answered());
}

/** Says that a course is one of many, where they differ. */
export function runName(session: FightSession): string[] {
  return forecastOf(session)?.outlook.varies ? [session.t.text("runOfSeed", { seed: session.value("seed") })] : [];
}
