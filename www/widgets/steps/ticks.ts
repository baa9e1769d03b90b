// The steps that a player has done. They count from 1, as links hold them.

import type { PlanStep } from "../../generated/types.ts";

/** A step, and those that make its pieces. */
function withItsSources(steps: PlanStep[], number: number): number[] {
  const sources = [steps[number - 1]?.leftFrom.step, steps[number - 1]?.rightFrom.step];
  return [
    number,
    ...sources.flatMap((source) => (typeof source === "number" ? withItsSources(steps, source + 1) : [])),
  ];
}

/** A step that is done needed its sources done, and one that is not done leaves undone those that need it. */
export function toggledTicks(steps: PlanStep[], ticked: number[], number: number): number[] {
  const numbers = ticked.includes(number)
    ? ticked.filter((other) => !withItsSources(steps, other).includes(number))
    : [...ticked, ...withItsSources(steps, number)];
  return [...new Set(numbers)].sort((one, other) => one - other);
}

/** A list such as `levels:1;points:3`, with other ticks for one of its plans. */
export function writeTicks(list: string, plan: string, numbers: number[]): string {
  const ofOthers = list.split(";").filter((entry) => entry && !entry.startsWith(`${plan}:`));
  return [...ofOthers, ...numbers.map((step) => `${plan}:${step}`)].join(";");
}
