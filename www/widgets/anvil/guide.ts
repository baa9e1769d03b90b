import { anvilPlan, anvilStep } from "../../generated/api.js";
import type { Aim, EnchantmentLevels, Item, ItemStack } from "../../generated/types.ts";
import type { Translator } from "../../locales/translator.ts";
import type { Figures } from "../../pages/guides/markdown.ts";

const book = (enchantments: EnchantmentLevels): ItemStack => ({ enchantments });

export function figures(t: Translator): Figures {
  const plan = (item: Item, books: EnchantmentLevels[], minimize: Aim = "levels") =>
    anvilPlan({ pieces: [{ item }, ...books.map(book)], minimize });
  const helmet = [
    { protection: 4 },
    { respiration: 3 },
    { aqua_affinity: 1 },
    { thorns: 3 },
    { unbreaking: 3 },
    { mending: 1 },
  ];
  const [byLevels, byPoints] = [plan("diamond_helmet", helmet), plan("diamond_helmet", helmet, "points")];
  const [thorns, mending] = [book({ thorns: 3 }), book({ mending: 1 })];
  return {
    cheapWay: anvilStep({ left: thorns, right: mending }).cost,
    dearWay: anvilStep({ left: mending, right: thorns }).cost,
    byLevels: { levels: byLevels.levels, points: t.number(byLevels.points ?? 0) },
    byPoints: { levels: byPoints.levels, points: t.number(byPoints.points ?? 0) },
  };
}
