// Odds and wishes in words.

import type { Enchantment, EnchantmentLevels, Hindrance, TableOdds } from "../../generated/types.ts";
import type { Translator } from "../../locales/translator.ts";
import { levelEntries, levelName, paramOf } from "../shared/enchantments.ts";
import { BOUND_MARKS } from "../shared/words.ts";
import type { EnchantingSession } from "./types.ts";

/** Above it, "1 in 3" and "1 in 2" are too far apart. */
const ONE_IN_UP_TO = 0.36;
const NEARLY_SURE = 0.95;
const LEAST_PERCENT = 1e-6;

export function nameAt(session: EnchantingSession, id: Enchantment, level: number): string {
  return levelName(session.t, id, level, session.field(paramOf(id)).topLevel);
}

export function describeLevels(session: EnchantingSession, levels: EnchantmentLevels): string {
  return levelEntries(levels)
    .map(([id, level]) => nameAt(session, id, level))
    .join(", ");
}

/** A small chance keeps two digits. */
export function percent(t: Translator, chance: number, isApproximate = false): string {
  if (chance > 0 && chance < LEAST_PERCENT) return `<\u00a0${percent(t, LEAST_PERCENT)}`;
  const text = chance < 0.01 ? t.format(chance, { style: "percent", maximumSignificantDigits: 2 }) : t.percent(chance);
  return (isApproximate ? BOUND_MARKS.about : "") + text;
}

/** A count, with no more digits than mean something. */
export function amount(t: Translator, count: number): string {
  return count < 1e5 ? t.number(count, count < 10 ? 1 : 0) : t.format(count, { maximumSignificantDigits: 3 });
}

/** As in "1 in 36" or "7 in 10". */
export function oneIn(t: Translator, chance: number): string {
  if (chance <= ONE_IN_UP_TO) return t.text("oneIn", { hits: 1, tries: amount(t, Math.round(1 / chance)) });
  const tries = chance < NEARLY_SURE || chance === 1 ? 10 : 100;
  return t.text("oneIn", { hits: Math.min(Math.round(chance * tries), chance < 1 ? tries - 1 : tries), tries });
}

export function range(t: Translator, [least, most]: [number, number]): string {
  // The joiners keep it on one line.
  return least === most ? t.number(least) : `${t.number(least)}\u2060–\u2060${t.number(most)}`;
}

export function describeSetting(t: Translator, { bookshelves, slot }: TableOdds): string {
  return t.text("setting", { slot: t.name("slot", String(slot)), count: bookshelves });
}

export function describeOffer(t: Translator, odds: TableOdds): string {
  return `${describeSetting(t, odds)} · ${t.text("atLevel", { level: range(t, odds.levels) })}`;
}

export function describeHindrance(
  session: EnchantingSession,
  { hindrance, culprits = [] }: { hindrance: Hindrance | null; culprits?: Enchantment[] },
): string {
  const { t, screen } = session;
  const names = culprits.map((id) =>
    hindrance === "no_such_level" ? t.name("enchantment", id) : nameAt(session, id, screen.want[id] ?? 1),
  );
  return hindrance ? t.text(`hindrance.${hindrance}`, { names: t.list(names) }) : "";
}
