import { coreIn } from "./computing.mjs";
import { figure, median, printTable } from "./measure.mjs";

/** @type {(material: string) => object} */
const inProtection = (material) =>
  Object.fromEntries(
    ["head", "chest", "legs", "feet"].map((slot) => [slot, { material, enchantments: { protection: 4 } }]),
  );
const STEAK = { item: "cooked_beef", count: 64, below: 0, foodBelow: 18 };
/** A player who lasts the whole ten minutes. */
const SIEGE = {
  player: { ...inProtection("netherite"), supplies: [STEAK] },
  foes: [{ threat: "zombie", every: 40 }, { threat: "bogged_arrow" }],
  ticks: 12_000,
};
/** The player kills the Warden, missing some swings, dodging some blows and eating on the way. */
const BOSS = {
  player: {
    ...inProtection("netherite"),
    attacker: { weapon: "netherite_sword", enchantments: { sharpness: 5 } },
    supplies: [{ item: "enchanted_golden_apple", count: 64, below: 12 }],
    totems: 8,
  },
  foes: [
    { threat: "warden_sonic_boom", lasts: 30 },
    { threat: "warden_melee", from: 30 },
  ],
  ticks: 12_000,
  fightBack: true,
  swingsLanding: 0.8,
  attacksLanding: 0.5,
};
/** Neither dies, so each duel takes its whole minute. */
const DUELIST = { ...inProtection("diamond"), supplies: [{ item: "golden_apple", count: 64, below: 12 }] };
const DUELS = { duel: { edition: "1.8.9", you: DUELIST, rival: DUELIST }, runs: 10_000 };

/** @type {[string, string, object][]} */
const CALLS = [
  ["A ten-minute fight, with its chart and log", "outlast", SIEGE],
  ["Every mob, with a sword", "killTable", {}],
  ["Every mob, with a bare hand", "killTable", { attacker: { weapon: "hand" } }],
];

/**
 * Runs in the page. It plays in slices of 8 ms, as a page would.
 * @type {(input: { address: string, fights: object }) => Promise<{ time: number, longest: number, ticks: number }>}
 */
async function playAll({ address, fights }) {
  const { FightTrials } = await import(address);
  const trials = new FightTrials(fights);
  let [time, longest] = [0, 0];
  for (;;) {
    const start = performance.now();
    const { done, shares } = trials.runFor(8);
    longest = Math.max(longest, performance.now() - start);
    time += performance.now() - start;
    if (done)
      return { time, longest, ticks: Math.min(...shares.map((/** @type {{ ticks: number }} */ share) => share.ticks)) };
    await new Promise((later) => setTimeout(later));
  }
}

/** @type {(bench: import("./measure.mjs").Bench) => Promise<void>} */
export async function fights(bench) {
  const rows = [];
  for (const [label, name, input] of CALLS) {
    const { times, answer } = await (await coreIn(bench))(name, input, 201);
    if (answer.course?.ending === "loss") throw new Error(`${label} ended early`);
    rows.push([label, figure(times[0] ?? Number.NaN, 1), figure(median(times), 1)]);
  }
  printTable("Milliseconds for a fight", ["Call", "First", "Median"], rows);

  const page = await bench.browser.newPage({ serviceWorkers: "block" });
  const time = await coreIn(bench, page);
  const duels = [];
  for (const runs of [1000, DUELS.runs]) {
    const played = await page.evaluate(playAll, {
      address: `${bench.site.url}lib/core.js`,
      fights: { ...DUELS, runs },
    });
    if (played.ticks < 1200) throw new Error("Some duels ended early");
    const { memory } = await time("timeToKill", {}, 1);
    duels.push([figure(runs), figure(played.time), figure(played.longest), figure(memory)]);
  }
  printTable("One-minute duels in 1.8.9", ["Duels", "Milliseconds", "Longest slice", "Wasm memory, bytes"], duels);
}

/** @type {(bench: import("./measure.mjs").Bench) => Promise<void>} */
export async function boss(bench) {
  const page = await bench.browser.newPage({ serviceWorkers: "block" });
  const { times, answer } = await (await coreIn(bench, page))("outlast", BOSS, 201);
  if (answer.course.ending !== "win") throw new Error("The Warden was not beaten");
  const odds = await page.evaluate(playAll, { address: `${bench.site.url}lib/core.js`, fights: { outlast: BOSS } });
  printTable(
    "Milliseconds for a fight against the Warden",
    ["Seconds of the fight", "One, with its chart and log", "The odds from 1,000"],
    [[figure(answer.course.ticks / 20), figure(median(times), 1), figure(odds.time)]],
  );
}
