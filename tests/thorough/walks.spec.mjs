import { test } from "../support/fixtures.mjs";
import { walk } from "../support/walk.mjs";

/** More seeds make a longer search: WALKS=20 scripts/test thorough */
const SEEDS = Array.from({ length: Number(process.env.WALKS ?? 1) }, (_, index) => 2077 + index);
const STEPS = 25;
const ANY = ["1", "2", "3", "4", "5", "12", "30", "45"];

/** For the fields whose limits are low. */
const SMALL = Object.fromEntries(
  ["count", "mining-fatigue", "health", "hunger", "saturation", "heal-below", "runs"].flatMap((name) =>
    [name, `rival-${name}`].map((param) => [param, ["2", "3", "5", "9"]]),
  ),
);

const WALKS = [
  ["armor", ""],
  ["armor", "material=netherite&totem=true&threat=warden_melee&owned-chest=netherite;iron&loadout-3=copper"],
  ["armor", "view=compact&material=diamond&resistance=1"],
  [
    "armor",
    "view=compact&head=iron&chest=iron&legs=iron&feet=iron&feet-blast-protection=2&health=9&weapon=iron_axe&critical=true" +
      "&inputs=material,protection,chest,damage,type,threat,distance,weapon,sharpness,height,surface,blast,power,edition",
  ],
  [
    "armor",
    "view=compact&armor=9&absorption=4&cover=40&jump-boost=2&breach=1&inputs=attack,threat,feet,difficulty,blocking",
  ],
  ["armor", "edition=bedrock&protection=3&weapon=netherite_spear&speed=9&height=30&blocking=true"],
  [
    "armor",
    "view=compact&threat=falling_stalactite_max&drop=3&stars=2&bow-power=2&inputs=edition,threat,drop,weapon,speed",
  ],
  ["durability", ""],
  ["durability", "view=compact&item=iron_axe&use=hit_entity&durability=100&percent=300&inputs=item,unbreaking"],
  ["durability", "view=compact&item=trident&damage=9&inputs=item,use,amount,percent,infinity,single-use"],
  ["anvil", ""],
  ["anvil", "item=iron_axe&damage=100&right=iron_axe,mending,damage:5&limit=50&highest=efficiency:7"],
  ["anvil", "item=mace&density=5&wind-burst=2&own=breach:2&pieces=book,wind_burst;mace,mending,penalty:1;bow"],
  [
    "anvil",
    "view=compact&item=bow&power=5&own=mending&pieces=book,power:4&use-all=1&inputs=item,power,infinity,edition,penalty",
  ],
  ["enchanting", ""],
  ["enchanting", "item=diamond_pickaxe&hint=efficiency:4&fortune=3"],
  [
    "enchanting",
    "view=compact&enchantment=efficiency&book-level=5&price=30&hero=2&inputs=enchantment,book-level,price,cured,edition",
  ],
  ["enchanting", "view=compact&item=bow&power=4&inputs=question,item,bookshelves,slot,level,power,edition"],
  ["fight", ""],
  ["fight", "question=outlast&material=iron&threats=vex:2&heal=healing&potions=strength"],
  ["fight", "question=duel&weapon=mace&height=4&rival-weapon=trident&rival-heal=golden_apple&thorns=2"],
  [
    "fight",
    "view=compact&weapon=iron_spear&smite=2&victim-armor=iron&victim-head=golden&haste=1&totems=2&rival-health=9&threats=bee&inputs=question,edition,weapon,victim,threat,heal,rival-weapon",
  ],
  [
    "kit",
    "view=compact&material=diamond&protection=3&main-hand=bow,power:2&inputs=edition,material,protection,main-hand,totems",
  ],
  ["tooltip", ""],
  ["tooltip", "view=compact&armor=400&level=17&difficulty=hard&stock-percent=53"],
];

for (const [tool, query] of WALKS) {
  for (const seed of SEEDS) {
    test(`walk ${seed}: ${tool} from ${query || "its example"}`, async ({ page, host }) => {
      test.slow();
      await host("");
      await walk(page, {
        tool,
        query,
        seed,
        steps: STEPS,
        texts: { any: ANY, durability: ["2", "100"], ...SMALL, level: ["9", "17", "20", "50"] },
      });
    });
  }
}
