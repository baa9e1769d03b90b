// The steps that a player has done. They count from 1, as links hold them.

import type { PlanStep } from "../../generated/types.ts";
import type { AnvilSession } from "./types.ts";

/** A step, and those that make its pieces. */
function withItsSources(steps: PlanStep[], number: number): number[] {
  const sources = [steps[number - 1]?.leftFrom.step, steps[number - 1]?.rightFrom.step];
  return [
    number,
    ...sources.flatMap((source) => (typeof source === "number" ? withItsSources(steps, source + 1) : [])),
  ];
}

/** A step that is done needed its sources done, and one that is not done leaves undone those that need it. */
export function toggleTick(session: AnvilSession, steps: PlanStep[], number: number): void {
  const [{ ticked }, aim] = [session.screen, session.value("minimize")];
  const numbers = ticked.includes(number)
    ? ticked.filter((other) => !withItsSources(steps, other).includes(number))
    : [...ticked, ...withItsSources(steps, number)];
  const ofOtherAims = session
    .value("ticked")
    .split(";")
    .filter((entry) => entry && !entry.startsWith(`${aim}:`));
  const own = [...new Set(numbers)].sort((one, other) => one - other).map((step) => `${aim}:${step}`);
  session.set(["ticked", [...ofOtherAims, ...own].join(";")]);
}
