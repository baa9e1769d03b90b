import { bestTableOdds, librarianOdds, tableOdds } from "../../generated/api.js";
import type { TableQuestion } from "../../generated/types.ts";
import type { Translator } from "../../locales/translator.ts";
import type { Figures } from "../../pages/guides/markdown.ts";

export function figures(t: Translator): Figures {
  const chance = (question: TableQuestion): string => t.percent(tableOdds(question).chance);
  const boots: TableQuestion = { item: "diamond_boots", want: { feather_falling: 4 } };
  const fortune: TableQuestion = { item: "diamond_pickaxe", want: { fortune: 3 } };
  const best = bestTableOdds(boots);
  const { rerolls, prices } = librarianOdds({ enchantment: "mending" });
  return {
    boots: { best: t.percent(best.chance), bookshelves: best.bookshelves, usual: chance(boots) },
    fortune: { plain: chance(fortune), hinted: chance({ ...fortune, hint: { efficiency: 4 } }) },
    sharedSeed: chance({ item: "iron_pickaxe", bookshelves: 15, slot: 1, level: 3, want: { unbreaking: 1 } }),
    mending: { mean: t.number(rerolls?.mean ?? 0, 0), sure: rerolls?.sure, least: prices?.least, most: prices?.most },
  };
}
