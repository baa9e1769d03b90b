import { execFileSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import { figure, median, printTable } from "./measure.mjs";
import { WORST_CALLS } from "./worst.mjs";

const AXE = { item: "diamond_axe", percent: 500 };
const GOALS = ["creeper", "skeleton_arrow", "lava", "vindicator"].map((threat) => ({ attack: { threat } }));
const MATERIALS = ["leather", "iron", "diamond"];
const PROTECTIONS = ["protection", "fire_protection", "blast_protection", "projectile_protection"];
/** Weaker materials have higher levels, so that no piece is plainly worse than another and none can be skipped. */
const DOZEN = MATERIALS.flatMap((material, place) =>
  PROTECTIONS.map((kind) => ({ material, enchantments: { [kind]: 4 - place } })),
);
const DIAMOND = Object.fromEntries(["head", "chest", "legs", "feet"].map((slot) => [slot, { material: "diamond" }]));

/** @type {[string, string, object][]} */
const CALLS = [
  ["Best enchantments, 4 threats", "bestEnchantments", { defender: DIAMOND, goals: GOALS }],
  [
    "Best set of 12 pieces a slot, 4 threats",
    "bestOutfits",
    { goals: GOALS, owned: { head: DOZEN, chest: DOZEN, legs: DOZEN, feet: DOZEN } },
  ],
  ["Every threat against a set", "threatTable", { defender: DIAMOND }],
  ...[75, 1000, 100_000].flatMap((percent) =>
    ["itemLifetime", "lifetimeDistribution"].map(
      (name) =>
        /** @type {[string, string, object]} */ ([
          `${name}, netherite, Unbreaking III, ${figure(percent)} %`,
          name,
          { item: "netherite_pickaxe", unbreaking: 3, percent },
        ]),
    ),
  ),
];

/**
 * A page that has loaded lib/core.js, and a way to time its functions and to see its memory.
 * @type {(bench: import("./measure.mjs").Bench, blank?: import("@playwright/test").Page) => Promise<(name: string, input: object, times: number) => Promise<{ times: number[], memory: number, answer: any }>>}
 */
export async function coreIn({ browser, site }, blank) {
  const page = blank ?? (await browser.newPage({ serviceWorkers: "block" }));
  await page.goto(`${site.url}en/`);
  const loaded = await page.evaluateHandle(async (address) => {
    const instantiate = WebAssembly.instantiate;
    /** @type {any} */
    let instance;
    Object.assign(WebAssembly, {
      instantiate: async (/** @type {WebAssembly.Module} */ module, /** @type {any} */ imports) =>
        (instance = await instantiate(module, imports)),
    });
    const core = await import(address);
    await core.default();
    return { core, memory: instance.exports.memory };
  }, `${site.url}lib/core.js`);
  return (name, input, count) =>
    loaded.evaluate(
      ({ core, memory }, call) => {
        let answer;
        const times = Array.from({ length: call.count }, () => {
          const start = performance.now();
          answer = core[call.name](call.input);
          return performance.now() - start;
        });
        return { times, memory: memory.buffer.byteLength, answer };
      },
      { name, input, count },
    );
}

/** @type {(bench: import("./measure.mjs").Bench) => Promise<void>} */
export async function calls(bench) {
  const time = await coreIn(bench);
  const rows = [];
  for (const [label, name, input] of CALLS) rows.push([label, figure(median((await time(name, input, 41)).times), 1)]);
  printTable("Milliseconds for a call", ["Call", "Median"], rows);
}

/** @type {(bench: import("./measure.mjs").Bench) => Promise<void>} */
export async function worstCalls(bench) {
  const rows = [];
  for (const [label, name, input] of WORST_CALLS) {
    // On a new page, since a first call runs in the browser's slow tier.
    const { times } = await (await coreIn(bench))(name, input, 5);
    rows.push([label, figure(times[0] ?? Number.NaN), figure(median(times))]);
  }
  printTable("Milliseconds for the costliest calls", ["Call", "First", "Median"], rows);
}

/** @type {(bench: import("./measure.mjs").Bench) => Promise<void>} */
export async function simulation(bench) {
  const time = await coreIn(bench);
  const durability = (await time("itemLifetime", { item: AXE.item }, 1)).answer.mean;
  // Warmed up, as the Java program is.
  await time("simulateLifetimes", { ...AXE, runs: 10_000, seed: 1 }, 5);
  const baseline = fileURLToPath(new URL("ModRule.java", import.meta.url));
  const [java = 0, javaMean = 0] = execFileSync("java", [baseline, String(durability), String(AXE.percent)], {
    encoding: "utf8",
  })
    .split(" ")
    .map(Number);
  const rows = [["Java, `java.util.Random`", figure(java), "1.0", figure(javaMean, 1), ""]];
  for (const runs of [10_000, 100_000, 1_000_000]) {
    const { times, memory, answer } = await time("simulateLifetimes", { ...AXE, runs, seed: 1 }, 3);
    const rate = (runs * 1000) / median(times);
    rows.push([
      `Armorlab, ${figure(runs)} runs`,
      figure(rate),
      figure(rate / java, 1),
      figure(answer.mean, 1),
      figure(memory),
    ]);
  }
  printTable(
    "Simulation: a diamond axe at 500 %",
    ["Program", "Lifetimes a second", "Against Java", "Mean", "Wasm memory, bytes"],
    rows,
  );
}
