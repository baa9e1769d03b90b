import { chanceOfLasting, durabilityMatrix, itemLifetime } from "../../generated/api.js";
import type { Usage } from "../../generated/types.ts";
import type { Translator } from "../../locales/translator.ts";
import type { Figures } from "../../pages/guides/markdown.ts";

export function figures(t: Translator): Figures {
  const mean = (usage: Usage): number => itemLifetime(usage).mean ?? 0;
  const axe = itemLifetime({ item: "diamond_axe", percent: 500 });
  const [row] = durabilityMatrix({ percents: [75] });
  const gain = (item: "diamond_axe" | "diamond_chestplate"): string =>
    t.number(mean({ item, unbreaking: 3 }) / mean({ item }));
  return {
    durability: t.number(mean({ item: "diamond_axe" })),
    mean: t.number(axe.mean ?? 0),
    low: t.number(axe.p5 ?? 0),
    high: t.number(axe.p95 ?? 0),
    base: row?.base,
    remainder: row?.remainder,
    extra: t.percent(row?.extraChance ?? 0),
    // An item with one point left lasts 11 uses exactly when the first 10 cost nothing.
    tenFree: t.percent(chanceOfLasting({ durability: 1, percent: 500, uses: 11 })),
    toolGain: gain("diamond_axe"),
    armorGain: gain("diamond_chestplate"),
    quarter: t.number(mean({ item: "diamond_axe", percent: 25 })),
    quarterSimple: t.number(itemLifetime({ item: "diamond_axe", percent: 25 }).ruleOfThumb ?? 0),
  };
}
