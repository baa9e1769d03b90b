import { readFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "../site/paths.mjs";
import { coreIn } from "./computing.mjs";
import { figure, idlePage, median, printTable, toolsOf } from "./measure.mjs";

const FORTUNE = { item: "diamond_pickaxe", want: { fortune: 3 } };
/** @type {[string, string, object][]} */
const CALLS = [
  ["All odds, diamond sword at level 30", "enchantmentOdds", { item: "diamond_sword" }],
  ["All odds, golden boots in the middle slot", "enchantmentOdds", { item: "golden_boots", slot: 2 }],
  ["All odds, book at level 30", "enchantmentOdds", { item: "book" }],
  ["All odds, book in the middle slot", "enchantmentOdds", { item: "book", slot: 2 }],
  ["Best setting, diamond pickaxe", "bestTableOdds", FORTUNE],
  ["Best setting, golden boots", "bestTableOdds", { item: "golden_boots", want: { protection: 1 } }],
  ["Best setting, book", "bestTableOdds", { item: "book", want: { efficiency: 1 } }],
];

/**
 * Runs in the page. It rolls a pickaxe at level 30 plainly, and counts Fortune III.
 * @type {(input: { rows: { id: string, weight: number, ranges: number[][] }[], rolls: number }) => { time: number, share: number }}
 */
function rollAll({ rows, rolls }) {
  /** @type {(bound: number) => number} */
  const below = (bound) => Math.floor(Math.random() * bound);
  const rivals = ["fortune", "silk_touch"];
  const start = performance.now();
  let hits = 0;
  for (let roll = 0; roll < rolls; roll++) {
    const raised = 31 + below(3) + below(3);
    let modified = Math.round(raised * (1 + (Math.random() + Math.random() - 1) * 0.15));
    let left = rows
      .map(({ id, weight, ranges }) => ({
        id,
        weight,
        level: ranges.findLastIndex(([least = 0, most = 0]) => least <= modified && modified <= most) + 1,
      }))
      .filter(({ level }) => level > 0);
    for (let picks = 0; left.length > 0 && (picks === 0 || below(50) <= modified); picks++) {
      let ticket = below(left.reduce((sum, { weight }) => sum + weight, 0));
      const { id = "", level = 0 } =
        left.find(({ weight }) => {
          ticket -= weight;
          return ticket < 0;
        }) ?? {};
      if (id === "fortune" && level === 3) hits++;
      left = left.filter((other) => other.id !== id && !(rivals.includes(id) && rivals.includes(other.id)));
      if (picks > 0) modified >>= 1;
    }
  }
  return { time: performance.now() - start, share: hits / rolls };
}

/** @type {(bench: import("./measure.mjs").Bench) => Promise<void>} */
export async function enchanting(bench) {
  if (!(await toolsOf(bench.site)).includes("enchanting")) return console.log("This build has no enchanting odds.");
  const rows = [];
  for (const [label, name, input] of CALLS) {
    const { times } = await (await coreIn(bench))(name, input, 101);
    rows.push([label, figure(times[0] ?? Number.NaN, 1), figure(median(times), 1)]);
  }
  printTable("Milliseconds for enchanting odds", ["Call", "First", "Median"], rows);

  const { times, answer } = await (await coreIn(bench))("tableOdds", FORTUNE, 1001);
  // Within a tenth of a point, 19 times in 20.
  const rolls = Math.ceil((1.96 / 0.001) ** 2 * answer.chance * (1 - answer.chance));
  /** @type {Record<string, { weight: number, cost_ranges: number[][], in_table: boolean, primary_items: string[] }>} */
  const data = JSON.parse(readFileSync(join(ROOT, "tests/cases/enchanting.json"), "utf8")).enchantments;
  const drawn = Object.entries(data).filter(
    ([, facts]) => facts.in_table && facts.primary_items.includes(FORTUNE.item),
  );
  const input = { rows: drawn.map(([id, facts]) => ({ id, weight: facts.weight, ranges: facts.cost_ranges })), rolls };
  const rolled = await (await idlePage(bench.browser)).evaluate(rollAll, input);
  const mean = times.reduce((sum, time) => sum + time) / times.length;
  printTable(
    "Fortune III on a diamond pickaxe at level 30",
    ["Method", "Milliseconds", "Chance, %"],
    [
      ["Exact", figure(mean, 2), figure(100 * answer.chance, 2)],
      [`A naive roller in JavaScript, ${figure(rolls)} rolls`, figure(rolled.time), figure(100 * rolled.share, 2)],
    ],
  );
}
