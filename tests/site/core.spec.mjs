import { execFileSync } from "node:child_process";
import { expect, ROOT, readText, test } from "../support/fixtures.mjs";

const core = await import(`${ROOT}dist/lib/core.js`);
await core.default();

const WORN_BOW = { item: "bow", enchantments: { power: 2, mending: 1 }, penalty: 1, damage: 9 };
const SMASH = {
  weapon: "mace",
  enchantments: { density: 1 },
  effects: { haste: 1, mining_fatigue: 1 },
  height: 9,
  every: 9,
};
const FIGHTER = {
  chest: { material: "iron", enchantments: { unbreaking: 1, thorns: 1 }, durability: 9 },
  health: 9,
  saturation: 1,
  totems: 1,
  supplies: [{ item: "healing", count: 2, below: 9, splash: true }],
};
const AT_THE_TABLE = { item: "diamond_pickaxe", bookshelves: 15, want: { fortune: 3 } };
const VALID = {
  armorDamage: {
    defender: { head: { material: "iron", enchantments: { protection: 4 } }, health: 9 },
    hit: { amount: 10, type: "lava" },
    difficulty: "hard",
  },
  survival: { attack: { melee: { weapon: "mace", height: 9, charge: 1 } } },
  threatTable: { edition: "1.8.9" },
  pieceLifetimes: { attack: { threat: "creeper" } },
  survivalThresholds: { attack: { explosion: { power: 4, exposure: 1 } } },
  materialTable: { hits: [1, 2] },
  compareLoadouts: { defenders: [{}, { armor: 5 }], attack: { fall: { height: 9 } } },
  bestEnchantments: { goals: [{ weight: 2, attack: { hit: { amount: 3 } } }] },
  bestOutfits: { goals: [{}], owned: { head: [{ material: "iron" }] } },
  durabilityMatrix: { percents: [75], amount: 2 },
  lifetimeMatrix: { item: "bow", percents: [75] },
  itemLifetime: { durability: 20, isArmor: true, amount: 2, percent: 75, unbreaking: 1 },
  lifetimeDistribution: { item: "shield", use: "block", damage: 5 },
  chanceOfLasting: { item: "bow", uses: 9 },
  percentsNeeded: { item: "bow", uses: 9 },
  simulateLifetimes: { durability: 3, runs: 5, seed: 1 },
  rollUses: { item: "bow", count: 5, seed: 1 },
  planLifetimes: { rules: [{ scope: "axes", percent: 5 }] },
  ruleCommands: { rules: [{ infinity: true }], from: { rules: [{ percent: 5 }] } },
  readRuleCommands: { commands: "gamerule" },
  anvilStep: { left: WORN_BOW, right: { item: "enchanted_book", enchantments: { power: 2 }, count: 1 }, rename: true },
  anvilPlan: { pieces: [WORN_BOW, WORN_BOW], goal: { power: 3 }, minimize: "points", conflicts: true, compare: true },
  piecesToTakeOut: { pieces: [WORN_BOW, WORN_BOW], newBooks: true, limit: 50, highest: { power: 6 } },
  grind: { first: WORN_BOW, second: WORN_BOW },
  craftTogether: { first: WORN_BOW, second: WORN_BOW },
  repairOptions: { first: WORN_BOW, second: WORN_BOW },
  mend: { piece: WORN_BOW, orbs: [7] },
  mendingNeeds: { item: "bow", unbreaking: 3, percent: 75 },
  timeToKill: { attacker: SMASH, victim: { kind: "zombie", head: { material: "iron" }, resistance: 1, fed: false } },
  killTable: { edition: "26.2", attacker: { weapon: "netherite_axe" } },
  killShortcuts: { attacker: SMASH },
  rankWeapons: { victim: { kind: "cow" }, attackers: [{ weapon: "bow", every: 9 }] },
  outlast: {
    player: FIGHTER,
    foes: [{ threat: "vex", count: 2, every: 9, from: 1, lasts: 50, health: 9, armor: 1, toughness: 1 }],
    ticks: 99,
    seed: 1,
    fightBack: true,
    swingsLanding: 0.5,
    attacksLanding: 0.5,
  },
  duel: { you: FIGHTER, rival: { attacker: { weapon: "iron_spear", mode: "charge", speed: 9 } }, ticks: 99 },
  timeline: {
    cues: [
      { tick: 1, until: 9, every: 2, amount: 3, breach: 1, dose: { level: 2, ticks: 9 } },
      { fire: 9, amount: 1 },
    ],
    ticks: 99,
  },
  tableOdds: { ...AT_THE_TABLE, slot: 3, level: 30, hint: { efficiency: 4 } },
  enchantmentOdds: { ...AT_THE_TABLE, slot: 1 },
  bestTableOdds: AT_THE_TABLE,
  tableOddsChart: AT_THE_TABLE,
  howToEnchant: AT_THE_TABLE,
  librarianOdds: { enchantment: "mending", level: 1, price: 20 },
  kitCost: {
    kit: { player: { head: { material: "iron" } }, mainHand: WORN_BOW, books: [{ penalty: 1 }] },
    worked: true,
  },
  gameCheck: { defender: { health: 9, absorption: 4 }, attack: { hit: { amount: 3 } } },
  readKit: { text: "give @p bow" },
  kitCommands: { query: "main-hand=bow", edition: "1.12.2" },
  tooltipReduction: { armor: 1, level: 20, difficulty: "hard", effectiveness: 1 },
  armorOutlook: { armor: 1, stockPercent: 3, target: 0.5, health: 1 },
  cyberpunkHit: {
    armor: 1,
    mitigationChance: 0.5,
    mitigationStrength: 0.5,
    resistance: 0.1,
    health: 9,
    damage: 9,
    weapon: true,
  },
  compareBuilds: { first: { armor: 1, damage: 9, penetration: 0.5 }, second: { mitigationChance: 0.5, health: 9 } },
  armorCurves: { armor: 1 },
  exportTable: { columns: [{ label: "a" }], rows: [["b"]], format: "csv" },
  escapeText: { text: "a", format: "html" },
  readLink: { tool: "armor", query: "damage=1", lang: "es" },
};
const cyclic = {};
cyclic.defender = cyclic;
const ODD = [
  undefined,
  null,
  true,
  0,
  -0,
  -1,
  0.5,
  1e-320,
  255,
  2 ** 31 - 1,
  2 ** 53,
  1e308,
  Number.NaN,
  Number.POSITIVE_INFINITY,
  5n,
  2n ** 80n,
  "",
  "2",
  "%",
  "\ud800",
  "x".repeat(300_000),
  Symbol("s"),
  () => {},
  [],
  [[]],
  [null],
  {},
  { a: 1 },
  cyclic,
  new Date(0),
  new Uint8Array(2),
  Object.create(null),
];

/** Every copy of a value in which one part, or the whole, is replaced. */
function* withOnePart(value, replacement) {
  yield replacement;
  if (typeof value !== "object") return;
  for (const key of Object.keys(value)) {
    for (const part of withOnePart(value[key], replacement))
      yield Object.assign(structuredClone(value), { [key]: part });
  }
}

function hasBadNumber(value) {
  return typeof value === "number"
    ? !Number.isFinite(value)
    : value instanceof Object && Object.values(value).some(hasBadNumber);
}

test("every function is covered here", () => {
  expect(
    Object.keys(core)
      .filter((name) => !(name in VALID))
      .sort(),
  ).toEqual(["AnvilSearch", "FightTrials", "Simulation", "default", "initSync", "readLinkIn"]);
});

for (const [name, valid] of Object.entries(VALID)) {
  test(`${name} gives a result or a typed error for any value, and stays usable`, () => {
    const first = core[name](valid);
    for (const input of ODD.flatMap((odd) => [...withOnePart(valid, odd)])) {
      let answer;
      try {
        answer = core[name](input);
      } catch (error) {
        if (error.constructor !== Error || typeof error.code !== "string" || typeof error.field !== "string")
          throw error;
      }
      if (hasBadNumber(answer)) throw new Error(`Not finite: ${JSON.stringify(answer)}`);
    }
    expect(core[name](valid)).toEqual(first);
  });
}

test("the examples of docs/api.md print what they say", () => {
  const program = [...readText("docs/api.md").matchAll(/```js\n(.*?)```/gs)].map(([, code]) => code).join("");
  const printed = execFileSync("node", ["--input-type=module"], {
    cwd: ROOT,
    input: program,
    encoding: "utf8",
    env: { ...process.env, FORCE_COLOR: "0" },
  });
  expect(printed.trim().split("\n")).toEqual([...program.matchAll(/console\.log.*\/\/ (.*)/g)].map(([, text]) => text));
});

test("it runs in a browser, from another origin", async ({ page, site, host }) => {
  await host("", { script: false });
  const mean = await page.evaluate(async (address) => {
    const { default: init, itemLifetime } = await import(address);
    await init();
    return itemLifetime({ item: "diamond_axe", percent: 500 }).mean;
  }, `${site.url}lib/core.js`);
  expect(mean).toBe(7805);
});

test("a table that is too large as a whole is refused before it is copied", () => {
  let rowsRead = 0;
  const rows = Array(300).fill(Array(200).fill("&".repeat(2000)));
  const counted = new Proxy(rows, {
    get(_, key) {
      if (key !== "length") rowsRead++;
      return rows[key];
    },
  });
  expect(() => core.exportTable({ columns: Array(200).fill({}), rows: counted, format: "html" })).toThrow(
    "too many characters",
  );
  expect(rowsRead).toBeLessThan(20);
});

test("an anvil's item is read like any other id", () => {
  const repair = (item) => core.anvilStep({ left: { item: "diamond_sword", damage: 900 }, right: { item } });
  expect(repair("Diamond")).toEqual(repair("diamond"));
  expect(repair("Diamond").cost).toBe(1);
  expect(() => repair("diamnod")).toThrow(expect.objectContaining({ code: "unknown_choice", field: "right.item" }));
});

test("far past a limit, the error still names that limit", () => {
  const [many, long] = [Array(5000).fill({}), "x".repeat(300_000)];
  for (const [call, field, max] of [
    [() => core.anvilPlan({ pieces: many }), "pieces", 65],
    [() => core.outlast({ foes: many }), "foes", 12],
    [() => core.timeline({ cues: many }), "cues", 100],
    [() => core.bestEnchantments({ goals: many }), "goals", 12],
    [() => core.rankWeapons({ attackers: many }), "attackers", 24],
    [() => core.lifetimeMatrix({ item: "bow", percents: Array(5000).fill(100) }), "percents", 100],
    [() => core.mend({ piece: { item: "bow" }, orbs: Array(5000).fill(1) }), "orbs", 1000],
    [() => core.planLifetimes({ rules: many }), "rules", 1000],
    [() => core.readRuleCommands({ commands: long }), "commands", 100_000],
    [() => core.exportTable({ caption: long, columns: [{}], format: "csv" }), "caption", 2000],
    [() => core.escapeText({ text: long, format: "csv" }), "text", 200_000],
    [() => core.readLink({ tool: "armor", query: long }), "query", 200_000],
  ])
    expect(call, field).toThrow(expect.objectContaining({ field, limit: expect.objectContaining({ max }) }));
});

test("a job that was freed says so, and may be freed again", () => {
  for (const job of [
    new core.Simulation({ item: "bow", seed: 1 }),
    new core.AnvilSearch({ pieces: [{ item: "bow" }] }),
    new core.FightTrials({ duel: {} }),
  ]) {
    job.runFor(1);
    job.free();
    job.free();
    expect(() => job.runFor(1)).toThrow(expect.objectContaining({ code: "freed", field: "" }));
  }
});

test("a link's unknown names are among its errors, but not a frame's or a tracker's", () => {
  const { errors, query } = core.readLink({
    tool: "armor",
    query: "tool=armor&theme=dark&utm_id=1&Damage=3&materal=iron",
  });
  expect([errors.map(({ code, field }) => `${field} ${code}`), query]).toEqual([
    ["materal unknown_field"],
    "material=netherite&damage=3",
  ]);
});
