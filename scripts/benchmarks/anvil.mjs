import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { ROOT } from "../site/paths.mjs";
import { chest } from "./chests.mjs";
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

/** @type {[string, object, string][]} */
const WISHES = [
  ["Pickaxe", { item: "diamond_pickaxe" }, "efficiency=5 fortune=3 unbreaking=3 mending=1"],
  ["Sword", { item: "diamond_sword" }, "sharpness=5 looting=3 fire_aspect=2 knockback=2 unbreaking=3 mending=1"],
  [
    "Boots",
    { item: "diamond_boots" },
    "protection=4 feather_falling=4 depth_strider=3 soul_speed=3 thorns=3 unbreaking=3 mending=1",
  ],
];
const CALLS = 101;
const CHESTS = 21;

/** @type {(dist: string) => Promise<any>} */
async function coreOf(dist) {
  const core = await import(pathToFileURL(join(dist, "lib/core.js")).href);
  await core.default();
  return core;
}

/** @type {(core: any, order: object) => { ms: number, plan: any }} */
function timed(core, order) {
  const start = performance.now();
  const plan = core.anvilPlan(order);
  return { ms: performance.now() - start, plan };
}

/**
 * In this Node process. Beside another build the two take turns, so that both meet the same machine.
 * @type {(bench: import("./measure.mjs").Bench) => Promise<void>}
 */
export async function anvil({ dist, against }) {
  const cores = await Promise.all([dist, ...(against ? [against] : [])].map(coreOf));
  const rows = orders().map((order) => {
    const turns = Array.from({ length: CALLS }, () => cores.map((core) => timed(core, order)));
    const unpruned = timed(cores[0], { ...order, unpruned: true });
    if (turns.flat().some(({ plan }) => plan.levels !== unpruned.plan.levels)) throw new Error("The searches disagree");
    const [ours = 0, theirs] = cores.map((_, place) => median(turns.map((turn) => turn[place]?.ms ?? 0)));
    const beside = theirs ? [figure(theirs, 2), figure(theirs / ours, 1)] : [];
    return [
      String(order.pieces.length - 1),
      String(unpruned.plan.levels),
      figure(ours, 2),
      figure(unpruned.ms),
      ...beside,
    ];
  });
  const beside = against ? ["The other build", "Times as fast"] : [];
  printTable("Milliseconds for an anvil order", ["Books", "Levels", "Median", "Unpruned", ...beside], rows);
}

/** @type {(bench: import("./measure.mjs").Bench) => Promise<void>} */
export async function chests({ dist }) {
  const core = await coreOf(dist);
  const rows = [];
  for (const [edition, minimize] of [
    ["26.2", "levels"],
    ["26.2", "new_books"],
    ["bedrock", "levels"],
  ])
    for (const [name, item, goal] of WISHES) {
      const order = { edition, minimize, goal: levelsOf(goal.split(" ")), leftovers: true, newBooks: true };
      const runs = Array.from({ length: CHESTS }, (_, seed) =>
        timed(core, { ...order, pieces: [item, ...chest(seed)] }),
      );
      const times = runs.map(({ ms }) => ms);
      const proved = runs.filter(({ plan }) => !plan.skippedSpares).length;
      rows.push([
        `${name}, ${edition}, \`${minimize}\``,
        figure(median(times), 1),
        figure(Math.max(...times), 1),
        String(proved),
      ]);
    }
  printTable(
    `Milliseconds for ${CHESTS} chests of 54 books`,
    ["Order", "Median", "Slowest", "With every spare book ruled out"],
    rows,
  );
}
