import { readFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "../site/paths.mjs";
import { coreIn } from "./computing.mjs";
import { figure, median, printTable } from "./measure.mjs";

/** @type {(pairs: string[]) => Record<string, number>} */
const levelsOf = (pairs) =>
  Object.fromEntries(pairs.map((pair) => pair.split("=")).map(([id, level]) => [id, Number(level)]));

/**
 * The orders that the cases mark for timing. Their cells hold no comma.
 * @type {() => { conflicts: boolean, pieces: object[], goal: object }[]}
 */
function orders() {
  const rows = readFileSync(join(ROOT, "tests/cases/anvil-orders.csv"), "utf8").split("\n");
  return rows
    .filter((row) => row.includes("benchmark"))
    .map((row) => {
      const [, conflicts, , inputs = "", goal = ""] = row.split(",");
      const pieces = inputs.split("; ").map((piece) => {
        const [item, ...levels] = piece.split(" ");
        return { item, enchantments: levelsOf(levels) };
      });
      return { conflicts: conflicts === "1", pieces, goal: levelsOf(goal.split(" ")) };
    });
}

/** @type {(bench: import("./measure.mjs").Bench) => Promise<void>} */
export async function anvil(bench) {
  const rows = [];
  for (const order of orders()) {
    const time = await coreIn(bench);
    const { times, answer } = await time("anvilPlan", order, 21);
    const baseline = await time("anvilPlan", { ...order, unpruned: true }, 3);
    if (baseline.answer.levels !== answer.levels) throw new Error("The two searches disagree");
    const figures = [times[0] ?? Number.NaN, median(times), median(baseline.times)].map((ms) => figure(ms, 1));
    rows.push([String(order.pieces.length - 1), String(answer.levels ?? "None"), ...figures]);
  }
  printTable("Milliseconds for an anvil order", ["Books", "Levels", "First", "Median", "Unpruned"], rows);
}
