// What stands behind the durability widget's named sections, fetched when the first one opens.

export { planner } from "./planner.ts";
export { mending, repair } from "./repairs.ts";
export { followRun } from "./run.ts";
export { simulation } from "./simulation.ts";
export { target } from "./target.ts";
