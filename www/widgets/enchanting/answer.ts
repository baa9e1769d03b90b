// The headline of each question, for the page, its picture and its summary.

import type {
  EnchantmentOdds,
  LibrarianScreen,
  OfferOdds,
  Paid,
  PriceRank,
  TableOdds,
  WishAdvice,
} from "../../generated/types.ts";
import type { Translator } from "../../locales/translator.ts";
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
import { describeFind, describeMerge, describeReach, describeSale } from "./ways.ts";

const MOST_NAMED = 3;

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
  const sentence = !atTopLevel
    ? t.text("best", values)
    : atTopLevel.chance > 0
      ? t.text("best.but", { ...values, usual: oneIn(t, atTopLevel.chance) })
      : t.text("best.butNever", values);
  return {
    figure: percent(t, odds.chance, odds.approximate),
    words: t.text(onItem ? "eachTry" : "eachBook"),
    verdict: sentence,
    details: [`${describeSetting(t, odds)}.`, describeHindrance(session, advice)],
  };
}

function bestWay(session: EnchantingSession, advice: WishAdvice): Answer {
  const { t } = session;
  const [way] = advice.ways;
  const [why, found] = [describeHindrance(session, advice), atTheTable(session, advice)];
  if (found) return found;
  const wish = describeLevels(session, session.screen.want);
  if (advice.source === "librarian" && way?.librarian)
    return {
      figure: percent(t, way.librarian),
      words: t.text("eachLibrarian"),
      verdict: `${wish}: ${describeSale(t, way)}`,
      details: [advice.hindrance === "out_of_reach" ? describeReach(session, way) : why],
    };
  const [find] = advice.source === "loot" && way ? way.finds : [];
  if (find && way)
    return { verdict: describeFind(t, find), details: [`${wish} · ${t.text("neither")}`, describeMerge(session, way)] };
  const isInParts =
    advice.ways.length > 1 &&
    ["out_of_reach", "never_together", "refused_item", "enchanted"].includes(advice.hindrance ?? "");
  if (isInParts)
    return {
      verdict: t.text("inParts"),
      details: [why, advice.emeralds ? t.text("allBooks", { emeralds: amount(t, advice.emeralds) }) : ""],
    };
  return { verdict: why, isBad: advice.hindrance !== "no_wish", details: [] };
}

/** The likeliest enchantments beside the hint, each with its level if only one can come. */
function likeliest(session: EnchantingSession, { each, wish, alone }: OfferOdds): string {
  const { t, screen } = session;
  const others = each.filter(({ enchantment, chance }) => chance > 0 && !screen.hint[enchantment]);
  const entry = ({ enchantment, chance, levels }: EnchantmentOdds): string => {
    const name =
      levels.filter(Boolean).length === 1
        ? nameAt(session, enchantment, levels.findIndex(Boolean) + 1)
        : t.name("enchantment", enchantment);
    return `${name} (${percent(t, chance, wish.approximate)})`;
  };
  const list = others
    .sort((one, other) => other.chance - one.chance)
    .slice(0, MOST_NAMED)
    .map(entry)
    .join(", ");
  if (!list) return t.text("offer.nothingElse");
  if (alone === null) return t.text("offer.likeliest", { list });
  return `${t.text("offer.withIt", { list })} ${t.text("offer.alone", { chance: percent(t, alone, wish.approximate) })}`;
}

function oneOffer(session: EnchantingSession, offer: OfferOdds): Answer {
  const { t, screen } = session;
  const [{ wish: odds }, likely] = [offer, likeliest(session, offer)];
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

function describeRank(t: Translator, { cheaper, dearer, paid }: PriceRank): string {
  const key = cheaper === 0 ? "price.lowest" : dearer === 0 ? "price.highest" : "price.rank";
  return t.text(key, { price: paid.listed, cheaper: t.percent(cheaper, 0), dearer: t.percent(dearer, 0) });
}

function describeDiscount(t: Translator, { listed, atFirst, later }: Paid): string {
  const figures = { listed: amount(t, listed), atFirst: amount(t, atFirst), later: amount(t, later) };
  return later < listed ? t.text(atFirst < later ? "paid.fading" : "paid", figures) : "";
}

/** With a price, the question is how good that is. Without one, it is how long the book takes. */
function fromALibrarian({ t }: EnchantingSession, { odds, way }: LibrarianScreen): Answer {
  const { chance, rerolls, offer, emeralds } = odds;
  const wait = chance && rerolls ? t.text("rerolls", { odds: oneIn(t, chance), sure: amount(t, rerolls.sure) }) : "";
  const unknown = chance === null ? t.text("hindrance.unknown_odds") : "";
  if (offer) {
    const again = wait && `${t.text("price.atMost", { price: offer.paid.listed })}: ${wait}`;
    return {
      figure: t.text(`grade.${offer.grade}`),
      verdict: describeRank(t, offer),
      isBad: offer.grade === "dear",
      details: [describeDiscount(t, offer.paid), offer.isListed ? "" : t.text("price.unlisted"), again, unknown],
    };
  }
  if (chance && emeralds) {
    const price = `${t.text("price.mean", { emeralds: amount(t, emeralds.listed) })} ${describeDiscount(t, emeralds)}`;
    return { figure: percent(t, chance), words: t.text("eachLibrarian"), verdict: wait, details: [price.trim()] };
  }
  const finds = way.finds.map((find) => describeFind(t, find));
  return { verdict: unknown || t.text("hindrance.not_sold"), isBad: true, details: [describeSale(t, way), ...finds] };
}

export function answerOf(session: EnchantingSession): Answer {
  const { advice, offer, librarian, hindrance } = session.screen;
  if (librarian) return fromALibrarian(session, librarian);
  if (advice) return bestWay(session, advice);
  return offer
    ? oneOffer(session, offer)
    : { verdict: describeHindrance(session, { hindrance }), isBad: true, details: [] };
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
  const price = session.value("price") && describeValue(session, session.field("price"));
  return {
    icon: "enchanted_book",
    name: level < screen.librarian.byLevel.length && !price ? t.text("orHigher", { name }) : name,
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
