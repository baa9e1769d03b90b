import type { LibrarianScreen, OfferOdds } from "../../generated/types.ts";
import type { Translator } from "../../locales/translator.ts";
import type { Cell, TableModel } from "../shared/table-model.ts";
import { BOUND_MARKS, describeValue } from "../shared/words.ts";
import { headlineOdds, subjectOf } from "./answer.ts";
import { amount, describeLevels, describeOffer, percent, range } from "./describe.ts";
import type { EnchantingSession } from "./types.ts";

const NONE = "–";
const LONG_FROM = 15;

function settingOf(session: EnchantingSession, ...parts: string[]): string {
  return [...parts, describeValue(session, session.field("edition"))].filter(Boolean).join(" · ");
}

function eachTable(session: EnchantingSession, { wish, each }: OfferOdds): TableModel {
  const { t, screen } = session;
  const { name, asked } = subjectOf(session);
  const levels = [0, 1, 2, 3, 4].filter((place) => each.some((odds) => odds.levels[place]));
  const cell = (t: Translator, chance = 0): string => (chance > 0 ? percent(t, chance, wish.approximate) : NONE);
  // One cell, so that a phone needs no scrolling to the side.
  const byLevel = (t: Translator, chances: number[]): Cell => {
    const given = levels
      .filter((place) => chances[place])
      .map((place) => `${t.level(place + 1)}:\u00a0${cell(t, chances[place])}`);
    return {
      text: given.join(" · ") || NONE,
      split: levels.map((place) => (chances[place] ? cell(t, chances[place]) : "")),
    };
  };
  return {
    id: "enchantments",
    caption: t.text("each.caption"),
    setting: settingOf(session, name, asked, describeOffer(t, wish)),
    columns: [
      { label: t.text("field.enchantment") },
      { label: t.text("anyLevel") },
      { label: t.text("each.byLevel"), words: true, split: levels.map((place) => t.level(place + 1)) },
    ],
    long: each.filter(({ chance }) => chance > 0).length >= LONG_FROM,
    rows: (t) =>
      each
        .filter(({ enchantment, chance }) => chance > 0 || screen.want[enchantment])
        .toSorted((one, other) => other.chance - one.chance)
        .map((odds) => ({
          cells: [t.name("enchantment", odds.enchantment), cell(t, odds.chance), byLevel(t, odds.levels)],
          current: Boolean(screen.want[odds.enchantment]),
        })),
  };
}

function librarianTable(session: EnchantingSession, { byLevel, way }: LibrarianScreen): TableModel {
  const { t } = session;
  const labels = [
    t.text("column.level"),
    t.name("show", "chance"),
    t.text("column.byLastRank"),
    t.name("show", "emeralds"),
  ];
  const prices = ["column.least", "column.most"] as const;
  return {
    id: "librarian",
    caption: t.text("librarian.caption", { name: t.name("enchantment", way.enchantment) }),
    setting: settingOf(session),
    columns: labels.map((label, place) => ({
      label,
      ...(place === 3 && { split: prices.map((key) => t.text(key, { label })) }),
    })),
    rows: (t) =>
      byLevel.map(({ chance, chanceByLastRank, prices: known }, place) => ({
        cells: [
          place + 1 < byLevel.length ? `≥\u00a0${t.level(place + 1)}` : t.level(place + 1),
          ...[chance, chanceByLastRank].map((share) => (share === null ? NONE : percent(t, share))),
          known
            ? { text: range(t, [known.least, known.most]), split: [t.number(known.least), t.number(known.most)] }
            : { text: NONE, split: ["", ""] },
        ],
        current: byLevel.length > 1 && place + 1 === way.level,
      })),
  };
}

/** What the best way takes. It has no rows where no table gives the wish. */
export function effortTable(session: EnchantingSession): TableModel {
  const { t, screen } = session;
  const odds = screen.advice ? headlineOdds(session) : undefined;
  const [effort, mark] = [odds?.effort, odds?.approximate ? BOUND_MARKS.about : ""];
  const item = t.name("item", screen.advice?.source === "book" ? "book" : session.value("item"));
  return {
    id: "effort",
    caption: t.text("effort.caption"),
    setting: settingOf(session, item, describeLevels(session, screen.want), odds ? describeOffer(t, odds) : ""),
    columns: [t.text("effort.what"), t.text("effort.mean"), t.text("effort.sure")].map((label) => ({ label })),
    rows: (t) =>
      effort
        ? (["tries", "levels", "lapis"] as const).map((what) => ({
            cells: [t.text(`effort.${what}`), mark + amount(t, effort[what].mean), mark + amount(t, effort[what].sure)],
          }))
        : [],
  };
}

/** Every enchantment's odds, or a librarian's by level. None where the table gives nothing. */
export function mainTable(session: EnchantingSession): TableModel | undefined {
  const { librarian, offer } = session.screen;
  return librarian ? librarianTable(session, librarian) : offer ? eachTable(session, offer) : undefined;
}
