// The headline of each question, for the page, its picture and its summary.

import type { Enchantment, LibrarianScreen, OfferOdds, TableOdds, WishAdvice } from "../../generated/types.ts";
import { levelEntries } from "../shared/enchantments.ts";
import { describeSettings, describeValue } from "../shared/words.ts";
import {
  amount,
  describeHindrance,
  describeLevels,
  describeOffer,
  describeSetting,
  nameAt,
  oneIn,
  percent,
  range,
} from "./describe.ts";
import type { EnchantingSession } from "./types.ts";
import { describeFind, describeMerge, describeSale } from "./ways.ts";

export interface Answer {
  figure?: string;
  /** What the figure is of. */
  words?: string;
  verdict: string;
  isBad?: boolean;
  details: string[];
}

/** The odds that the headline is about, if they are a table's. */
export function headlineOdds({ screen: { advice, offer } }: EnchantingSession): TableOdds | null | undefined {
  if (!advice) return offer?.wish;
  return advice.source === "book" ? advice.onBook : advice.onItem;
}

function atTheTable(session: EnchantingSession, { onItem, atTopLevel, ...advice }: WishAdvice): Answer | undefined {
  const { t } = session;
  const odds = headlineOdds(session);
  if (!odds) return undefined;
  const values = {
    wish: describeLevels(session, session.screen.want),
    odds: oneIn(t, odds.chance),
    level: range(t, odds.levels),
  };
  // Level 30 is named only where it is clearly worse.
  const isWorse = atTopLevel && atTopLevel.chance < odds.chance && oneIn(t, atTopLevel.chance || 1) !== values.odds;
  const sentence = !isWorse
    ? t.text("best", values)
    : atTopLevel.chance > 0
      ? t.text("best.but", { ...values, usual: oneIn(t, atTopLevel.chance) })
      : t.text("best.butNever", values);
  return {
    figure: percent(t, odds.chance, odds.approximate),
    words: t.text(onItem ? "eachTry" : "eachBook"),
    verdict: sentence,
    details: [`${describeSetting(t, odds)}.`, describeHindrance(t, advice)],
  };
}

function bestWay(session: EnchantingSession, advice: WishAdvice): Answer {
  const { t } = session;
  const [way] = advice.ways;
  const [why, found] = [describeHindrance(t, advice), atTheTable(session, advice)];
  if (found) return found;
  const wish = describeLevels(session, session.screen.want);
  if (advice.source === "librarian" && way?.librarian)
    return {
      figure: percent(t, way.librarian),
      words: t.text("eachLibrarian"),
      verdict: `${wish}: ${describeSale(t, way)}`,
      details: [why],
    };
  const [find] = advice.source === "loot" && way ? way.finds : [];
  if (find && way)
    return { verdict: `${wish}: ${describeFind(t, find)}`, details: [describeMerge(session, way), t.text("neither")] };
  const isInParts =
    advice.ways.length > 1 &&
    ["out_of_reach", "never_together", "refused_item", "enchanted"].includes(advice.hindrance ?? "");
  return { verdict: why, isBad: advice.hindrance !== "no_wish", details: isInParts ? [t.text("inParts")] : [] };
}

/** The likeliest enchantments beside the hint, each at its likeliest level. */
function likeliest({ screen }: EnchantingSession, { each }: OfferOdds): [Enchantment, level: number, chance: number][] {
  return each
    .filter(({ enchantment, chance }) => chance > 0 && !screen.hint[enchantment])
    .map(({ enchantment, levels }): [Enchantment, number, number] => [
      enchantment,
      levels.indexOf(Math.max(...levels)) + 1,
      Math.max(...levels),
    ])
    .sort(([, , one], [, , other]) => other - one);
}

function oneOffer(session: EnchantingSession, offer: OfferOdds): Answer {
  const { t, screen } = session;
  const { wish: odds } = offer;
  const others = likeliest(session, offer).slice(0, 3);
  const list = others.map(
    ([id, level, chance]) => `${nameAt(session, id, level)} (${percent(t, chance, odds.approximate)})`,
  );
  const likely =
    list.length > 0
      ? t.text(levelEntries(screen.hint).length > 0 ? "offer.withIt" : "offer.likeliest", { list: list.join(", ") })
      : t.text("offer.nothingElse");
  const [wish, setting] = [describeLevels(session, screen.want), describeOffer(t, odds)];
  if (!wish) return { verdict: likely, details: [setting] };
  const verdict =
    odds.chance > 0 ? t.text("offer.wish", { wish, odds: oneIn(t, odds.chance) }) : t.text("offer.never", { wish });
  return {
    figure: percent(t, odds.chance, odds.approximate),
    words: t.text("thisOffer"),
    verdict,
    isBad: odds.chance === 0,
    details: [likely, setting],
  };
}

function priceVerdict({ t }: EnchantingSession, { odds: { offer } }: LibrarianScreen): string[] {
  if (!offer) return [];
  const { cheaper, dearer, isListed, paid } = offer;
  const key = cheaper === 0 ? "price.lowest" : dearer === 0 ? "price.highest" : "price.rank";
  const rank = t.text(key, { price: paid.listed, cheaper: t.percent(cheaper, 0), dearer: t.percent(dearer, 0) });
  return [rank, isListed ? "" : t.text("price.unlisted")];
}

function fromALibrarian(session: EnchantingSession, librarian: LibrarianScreen): Answer {
  const { t } = session;
  const { odds, way } = librarian;
  const [price, paid] = [priceVerdict(session, librarian), odds.offer?.paid ?? odds.emeralds];
  const discount =
    paid && paid.later < paid.listed
      ? t.text(paid.atFirst < paid.later ? "paid.fading" : "paid", {
          listed: amount(t, paid.listed),
          atFirst: amount(t, paid.atFirst),
          later: amount(t, paid.later),
        })
      : "";
  if (odds.rerolls && odds.chance) {
    const verdict = t.text("rerolls", { odds: oneIn(t, odds.chance), sure: amount(t, odds.rerolls.sure) });
    return { figure: percent(t, odds.chance), words: t.text("eachLibrarian"), verdict, details: [...price, discount] };
  }
  if (odds.chance === null)
    return {
      verdict: price[0] ?? t.text("hindrance.unknown_odds"),
      isBad: !price[0],
      details: [price[0] ? t.text("hindrance.unknown_odds") : "", ...price.slice(1), describeSale(t, way)],
    };
  const verdict = odds.prices ? t.text("price.tooLow", { least: odds.prices.least }) : t.text("hindrance.not_sold");
  return { verdict, isBad: true, details: [...price.slice(1), ...way.finds.map((find) => describeFind(t, find))] };
}

export function answerOf(session: EnchantingSession): Answer {
  const { advice, offer, librarian, hindrance } = session.screen;
  if (librarian) return fromALibrarian(session, librarian);
  if (advice) return bestWay(session, advice);
  return offer
    ? oneOffer(session, offer)
    : { verdict: describeHindrance(session.t, { hindrance }), isBad: true, details: [] };
}

/** What is asked about: its picture's id, its name, and what else counts. */
export function subjectOf(session: EnchantingSession): { icon: string; name: string; asked: string } {
  const { t, screen } = session;
  if (!screen.librarian) {
    const [item, hint] = [session.value("item"), describeLevels(session, screen.hint)];
    return { icon: item, name: t.name("item", item), asked: hint && t.text("offer.shows", { hint }) };
  }
  const { enchantment, level } = screen.librarian.way;
  const name = nameAt(session, enchantment, level);
  const price = session.value("price") && t.text("price.atMost", { price: Number(session.value("price")) });
  return {
    icon: "enchanted_book",
    name: level < screen.librarian.byLevel.length ? t.text("orHigher", { name }) : name,
    asked: [price, ...describeSettings(session, ["cured", "hero"])].filter(Boolean).join(" · "),
  };
}

/** What the figure does not count, or takes for granted. */
export function cautions(session: EnchantingSession): string[] {
  const { t } = session;
  const lacking = session.fields.filter((field) => field.lacking.length > 0 && field.setAsideBy !== "question");
  const things = lacking.map((field) =>
    field.isLevel ? describeValue(session, field, field.lacking[0]) : session.label(field.name),
  );
  return [
    headlineOdds(session)?.approximate ? t.text("approximate") : "",
    things.length > 0 ? t.text("lacking", { things: things.join(", ") }) : "",
  ];
}

export function summary(session: EnchantingSession): string {
  const [{ name, asked }, { verdict, details }] = [subjectOf(session), answerOf(session)];
  const subject = [name, asked, describeValue(session, session.field("edition"))].filter(Boolean).join(" · ");
  return [`${subject}:`, verdict, ...details, ...cautions(session)].filter(Boolean).join(" ");
}
