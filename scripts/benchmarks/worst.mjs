// The accepted inputs that cost the most, as found by trying the limits of each parameter.

const SLOTS = ["head", "chest", "legs", "feet"];
const PROTECTIONS = ["protection", "fire_protection", "blast_protection", "projectile_protection"];
const THREATS =
  "creeper tnt lava skeleton_arrow guardian_beam vindicator ender_pearl blaze_fireball magma_block freezing falling_anvil_max iron_golem".split(
    " ",
  );

/**
 * Sixteen pieces, of which none is worse than another in every way.
 * @type {{ material: string, enchantments: Record<string, number> }[]}
 */
const PIECES = ["leather", "golden", "iron", "diamond"].flatMap((material, place) =>
  PROTECTIONS.map((kind) => ({ material, enchantments: { [kind]: 4 - place } })),
);
const PIECES_TEXT = PIECES.map(
  ({ material, enchantments }) => `${material},${Object.entries(enchantments)[0]?.join(":")}`,
).join(";");
const OWNED = SLOTS.map((slot) => `owned-${slot}=${PIECES_TEXT}`).join("&");
const SETS = "loadout-2=iron,protection:4&loadout-3=diamond,protection:2&loadout-4=golden,protection:5";
/** @type {(count: number, first: number) => number[]} */
const percents = (count, first) => Array.from({ length: count }, (_, place) => first + place);
const MATRIX = `percents=${percents(30, 3).join(";")}`;

const SWORD = ["sharpness:4", "looting:2", "unbreaking:2", "sweeping_edge:2", "fire_aspect:1", "knockback:1"];
const BOOKS = [1, 2].flatMap((gap) =>
  SWORD.map((first, place) => `enchanted_book,${first},${SWORD[(place + gap) % SWORD.length]}`),
);
/** A dozen books that overlap, each a level short, and must all be used. */
export const HARD_ORDER = `item=diamond_sword&sharpness=5&looting=3&unbreaking=3&sweeping-edge=3&fire-aspect=2&knockback=2&use-all=true&pieces=${BOOKS.join(";")}`;

const BEAMS = Array(11).fill("guardian_beam:10,every:0.5").join(";");
/** A late death among 120 attackers, whose rescue takes dozens more fights to find. */
export const HARD_RESCUE = `question=outlast&seconds=600&difficulty=hard&protection=255&resistance=4&totems=64&heal=golden_apple&heals=10&heal-below=4&threat=spider&count=10&threat-every=0.5&threats=${BEAMS}`;

/**
 * A name, a page, its query, and a field to type in with the texts to type.
 * @type {[string, string, string, string, string[]][]}
 */
export const WORST_PAGES = [
  [
    "Armor: 64 pieces, 12 threats, 4 sets",
    "armor",
    `protection=4&resistance=4&health=1024&absorption=2048&${SETS}&threats=${THREATS.join(";")}&${OWNED}`,
    "damage",
    ["1", "2", "3"],
  ],
  [
    "The same in 1.8.9",
    "armor",
    `edition=1.8.9&protection=4&resistance=4&health=1024&absorption=2048&${SETS}&threats=${Array(4).fill("current;fall;tnt").join(";")}&${OWNED}`,
    "damage",
    ["1", "2", "3"],
  ],
  [
    "Durability: a million points in one use",
    "durability",
    `durability=3906&unbreaking=255&amount=2000000000&uses=1000&${MATRIX}&percent-global=1`,
    "percent",
    ["99", "75", "7"],
  ],
  [
    "A million points of an elytra",
    "durability",
    `item=elytra&durability=1000000&amount=27&uses=37000&${MATRIX}`,
    "percent",
    ["99", "75", "73"],
  ],
  [
    "Single use with Unbreaking 255",
    "durability",
    "item=elytra&durability=3906&unbreaking=255&single-use=true&uses=9&single-use-global=true",
    "durability",
    ["3905", "3904", "3903"],
  ],
  [
    "The highest percent",
    "durability",
    "durability=1000000&percent=2147483647&uses=21474836470000",
    "percent",
    ["2147483646", "2147483645", "2147483644"],
  ],
  ["Anvil: a dozen overlapping books", "anvil", HARD_ORDER, "damage", ["1", "2", "3"]],
  [
    "Fight: ten minutes against 120 attackers, with chance",
    "fight",
    `question=outlast&protection=4&unbreaking=255&thorns=3&resistance=4&totems=64&heal=golden_apple&food=bread&seconds=600&runs=100000&count=10&threat-every=0.5&threats=${Array(11).fill("cave_spider:10,every:0.5").join(";")}`,
    "seconds",
    ["599", "598", "597"],
  ],
  ["Fight: a late death among them, and its rescue", "fight", HARD_RESCUE, "seconds", ["599", "598", "597"]],
  [
    "Fight: no victim dies",
    "fight",
    "weapon=hand&victim=player&fed=true&victim-resistance=5",
    "every",
    ["1", "2", "3"],
  ],
  [
    "Tooltip",
    "tooltip",
    "armor=1000000&level=60&stock-percent=98&target=99.99",
    "armor",
    ["999999", "999998", "999997"],
  ],
];

const LONG_LIFE = { durability: 3906, unbreaking: 255 };
const EVEN_LIFE = { durability: 1_000_000, amount: 27 };

/** @type {[string, string, object][]} */
export const WORST_CALLS = [
  [
    "bestOutfits, 16 pieces a slot, 12 threats",
    "bestOutfits",
    {
      goals: THREATS.map((threat) => ({ attack: { threat } })),
      owned: Object.fromEntries(SLOTS.map((slot) => [slot, PIECES])),
    },
  ],
  [
    "lifetimeMatrix, 100 rows, Unbreaking 255",
    "lifetimeMatrix",
    { ...LONG_LIFE, amount: 20_000, percents: percents(100, 1) },
  ],
  ["lifetimeMatrix, 100 rows, a million points", "lifetimeMatrix", { ...EVEN_LIFE, percents: percents(100, 20) }],
  [
    "lifetimeMatrix, 100 rows, 39 points, Unbreaking 255",
    "lifetimeMatrix",
    { ...LONG_LIFE, durability: 39, amount: 9, percents: percents(100, 1) },
  ],
  ["percentsNeeded, Unbreaking 255", "percentsNeeded", { ...LONG_LIFE, amount: 2_000_000_000, uses: 1000 }],
  ["percentsNeeded, a million points", "percentsNeeded", { ...EVEN_LIFE, amount: 2_000_000_000, uses: 37_000 }],
  ["planLifetimes, 1 %, Unbreaking 255", "planLifetimes", { rules: [{ percent: 1 }], unbreaking: 255 }],
  ["planLifetimes, single use, Unbreaking 255", "planLifetimes", { rules: [{ singleUse: true }], unbreaking: 255 }],
];
