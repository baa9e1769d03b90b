import { armorDamage, bestEnchantments, survival, survivalThresholds } from "../../generated/api.js";
import type { Attack, DamageType, Enchantment, Material, Player, ThreatKind } from "../../generated/types.ts";
import type { Translator } from "../../locales/translator.ts";
import type { Figures } from "../../pages/guides/markdown.ts";
import { guideTable } from "../../pages/guides/table.ts";
import { SLOTS } from "../gear/names.ts";
import { levelOf } from "../gear/pieces.ts";

export const NETHER: ThreatKind[] = ["lava", "blaze_fireball", "ghast_fireball_impact"];
/** Caves, the Nether and raids. */
const PLACES: ThreatKind[][] = [
  ["creeper", "skeleton_arrow", "zombie"],
  NETHER,
  ["vindicator", "ravager", "pillager_arrow"],
];
const PROTECTIONS: Enchantment[] = ["protection", "fire_protection", "blast_protection", "projectile_protection"];

/** A full set, with level IV of the given enchantments from the helmet down. */
function wearing(material: Material, enchantments: Enchantment[] = []): Player {
  const piece = (place: number): object => ({
    material,
    enchantments: enchantments[place] ? { [enchantments[place]]: 4 } : {},
  });
  return Object.fromEntries(SLOTS.map((slot, place) => [slot, piece(place)]));
}

/** Protection IV on every piece but the last few, which have another enchantment. */
function mix(other: Enchantment, count: number): Enchantment[] {
  return SLOTS.map((_, place) => (place < SLOTS.length - count ? "protection" : other));
}

function describeMix(t: Translator, defender: Player): string {
  const counts = PROTECTIONS.map(
    (kind) => [kind, SLOTS.filter((slot) => levelOf(defender[slot], kind) > 0).length] as const,
  );
  return counts
    .filter(([, count]) => count > 0)
    .map(([kind, count]) => `${count}× ${t.name("enchantment", kind)}`)
    .join(" + ");
}

export function figures(t: Translator): Figures {
  const hit = (defender: Player, amount: number, type: DamageType = "player_attack") =>
    armorDamage({ defender, hit: { amount, type } });
  const protectedDiamond = wearing("diamond", mix("protection", 0));
  const example = hit(protectedDiamond, 20);
  const featherFalling = {
    ...protectedDiamond,
    feet: { material: "diamond", enchantments: { protection: 4, feather_falling: 4 } },
  } as const;

  // The calculator above may be on another edition.
  const inEdition = (caption: string): string => `${caption} ${t.name("edition", "26.2")}.`;

  const tradeOff = (caption: string, other: Enchantment, threat: ThreatKind): string => {
    const threats = [threat, "vindicator"] as const;
    const rows = [0, 1, 2, 4].map((count) => {
      const defender = wearing("diamond", mix(other, count));
      const cells = threats.map((faced) => {
        const { damage, protectionPointsUncapped: points } = survival({
          defender,
          attack: { threat: faced },
          difficulty: "hard",
        }).worst;
        return `${t.fixed(damage, 2)} (${t.text("goals.points", { points })})`;
      });
      return [describeMix(t, defender), ...cells];
    });
    return guideTable(
      t,
      inEdition(caption),
      [t.text("compare.column"), ...threats.map((faced) => t.name("threat", faced))],
      rows,
    );
  };

  const best = (caption = "", heading = "", ...names: string[]): string => {
    const rows = PLACES.map((threats, place) => {
      const goals = threats.map((threat): { attack: Attack } => ({ attack: { threat } }));
      const [winner] = bestEnchantments({ defender: wearing("diamond"), goals, difficulty: "hard" });
      return [
        `${names[place]}: ${threats.map((threat) => t.name("threat", threat).split(",")[0]).join(", ")}`,
        describeMix(t, winner?.pieces ?? {}),
      ];
    });
    return guideTable(t, inEdition(caption), [heading, t.text("goals.best")], rows, true);
  };

  return {
    afterArmor: t.number(example.afterArmor),
    armorShare: t.percent(1 - example.afterArmor / example.incoming),
    points: example.protectionPoints,
    final: t.number(example.damage),
    ironSmall: t.percent(hit(wearing("iron"), 2).blocked),
    ironBig: t.percent(hit(wearing("iron"), 40).blocked),
    blastPoints: hit(wearing("diamond", mix("blast_protection", 4)), 1, "explosion").protectionPointsUncapped,
    cap: hit(wearing("diamond", mix("blast_protection", 4)), 1, "explosion").protectionPoints,
    bareFall: survivalThresholds({}).highestFall,
    oldBareFall: survivalThresholds({ edition: "1.21.1" }).highestFall,
    bestFall: survivalThresholds({ defender: featherFalling }).highestFall,
    blastTable: (caption = "") => tradeOff(caption, "blast_protection", "creeper"),
    fireTable: (caption = "") => tradeOff(caption, "fire_protection", "lava"),
    bestTable: best,
  };
}
