// The other ways to a wish: a book, librarians, loot and the anvil.

import { html, nothing, type TemplateResult } from "lit-html";
import type { Find, TableOdds, Way, WishAdvice } from "../../generated/types.ts";
import type { Translator } from "../../locales/translator.ts";
import { levelEntries, paramOf } from "../shared/enchantments.ts";
import { pageAddress } from "../shared/links.ts";
import type { Change } from "../shared/model.ts";
import { describeLevels, describeOffer, nameAt, oneIn, percent, range } from "./describe.ts";
import type { EnchantingSession } from "./types.ts";

const ANY_SETTING: Change<"enchanting">[] = [
  ["bookshelves", ""],
  ["slot", ""],
  ["level", ""],
];

export function describeSale(t: Translator, { librarian, prices, finds }: Way): string {
  const emeralds = prices ? range(t, [prices.least, prices.most]) : "";
  if (librarian === null) return finds.length > 0 ? "" : t.text(prices ? "sale.price" : "sale.unknown", { emeralds });
  return librarian > 0 ? t.text("sale", { odds: oneIn(t, librarian), emeralds }) : "";
}

export function describeFind(t: Translator, { place, chance }: Find): string {
  const where = t.text(`loot.${place}`);
  return chance === null ? `${where}.` : t.text(`tries.${place}`, { where, odds: oneIn(t, chance) });
}

export function describeMerge(session: EnchantingSession, { enchantment, level, merge }: Way): string {
  if (!merge) return "";
  const [count, lower] = merge;
  return session.t.text("merge", {
    count,
    lower: nameAt(session, enchantment, lower),
    wanted: nameAt(session, enchantment, level),
  });
}

export function describeReach(
  { t, screen }: EnchantingSession,
  { level, highestOnItem, highestOnBook, fewestBookshelves }: Way,
): string {
  if (highestOnItem === null || highestOnBook === null) return "";
  if (highestOnItem >= level)
    return screen.advice?.onItem ? "" : t.text("reach.yes", { count: fewestBookshelves ?? 0 });
  if (highestOnItem > 0) return t.text("reach.item", { level: t.level(highestOnItem) });
  return highestOnBook > 0 ? t.text("reach.book", { level: t.level(highestOnBook) }) : t.text("reach.none");
}

function line(title: string, texts: string[], action: unknown): TemplateResult {
  return html`<li><p><b>${title}</b>${action}</p>${texts.filter(Boolean).map((text) => html`<small>${text}</small>`)}</li>`;
}

export function button(session: EnchantingSession, label: string, changes: Change<"enchanting">[]): TemplateResult {
  return html`<button type="button" @click=${() => session.set(...changes)}>${label}</button>`;
}

function wayLine(session: EnchantingSession, way: Way, source: WishAdvice["source"]): unknown {
  const { t } = session;
  const { enchantment, level } = way;
  const isHeadline = source === "librarian" || source === "loot";
  const texts = [
    isHeadline ? "" : describeReach(session, way),
    source === "loot" ? "" : describeMerge(session, way),
    isHeadline ? "" : describeSale(t, way),
    ...way.finds.slice(isHeadline ? 1 : 0).map((find) => describeFind(t, find)),
  ];
  const asking: Change<"enchanting">[] = [
    ["question", "librarian"],
    ["enchantment", enchantment],
    ["book-level", String(level)],
  ];
  const action = way.prices ? button(session, t.name("question", "librarian"), asking) : nothing;
  return texts.some(Boolean) ? line(nameAt(session, enchantment, level), texts, action) : nothing;
}

/** Takes the plain item's books to the anvil. */
function anvilLink(session: EnchantingSession): unknown {
  const { t, screen, around } = session;
  const [item, { linked: edition }] = [session.field("item"), session.field("edition")];
  if (around.site.address === undefined || !screen.advice?.ways.length) return nothing;
  const levels = levelEntries(screen.want).map(([id, level]) => [paramOf(id), String(level)]);
  const params = {
    ...(edition && { edition }),
    item: item.value === "book" ? "enchanted_book" : (item.linked ?? item.value),
    ...Object.fromEntries(levels),
  };
  const isOneBook = item.value === "book" && levels.length === 1;
  return isOneBook
    ? nothing
    : html`<p><a href=${pageAddress(around.site.address, t.language, "anvil", params)}
    target=${around.onSite ? nothing : "_blank"}>${t.text("toTheAnvil")}</a></p>`;
}

/** A smaller wish that the table can give, with a button that asks for it. */
export function smallerWish(session: EnchantingSession): unknown {
  const { t, screen } = session;
  const reachable = screen.advice?.reachable;
  if (!reachable || screen.advice?.source) return nothing;
  const changes = levelEntries(screen.want).map(([id]) => [paramOf(id), String(reachable.want[id] ?? "")] as const);
  const label = t.text("settleFor", {
    wish: describeLevels(session, reachable.want),
    odds: oneIn(t, reachable.odds.chance),
  });
  return html`<p class="buttons">${button(session, label, changes)}</p>`;
}

export function waysCard(session: EnchantingSession): unknown {
  const { t } = session;
  const { advice } = session.screen;
  if (!advice || session.isBlocked || ["no_wish", "conflict", "no_such_level"].includes(advice.hindrance ?? ""))
    return nothing;
  const { bestLevel, inAnySetting, onBook, source } = advice;
  const chance = (odds: TableOdds): string =>
    `${percent(t, odds.chance, odds.approximate)} · ${describeOffer(t, odds)}`;
  const lines = [
    inAnySetting
      ? line(t.text("bestSetting"), [chance(inAnySetting)], button(session, t.text("useIt"), ANY_SETTING))
      : nothing,
    bestLevel
      ? line(
          t.text("bestLevel"),
          [chance(bestLevel), t.text("shownSoOften", { odds: oneIn(t, bestLevel.shown) })],
          nothing,
        )
      : nothing,
    onBook && source !== "book"
      ? line(t.text("onABook"), [chance(onBook)], button(session, t.text("useABook"), [["item", "book"]]))
      : nothing,
    ...advice.ways.map((way) => wayLine(session, way, source)),
  ].filter((drawn) => drawn !== nothing);
  const title = t.text(source ? "otherWays" : "whereToGet");
  return html`<div class="card stack" part="ways">${lines.length > 0 ? html`<p class="title">${title}</p><ul class="ways">${lines}</ul>` : nothing}
    ${advice.hindrance === "unknown_odds" ? html`<p class="hint">${t.text("bedrockWays")}</p>` : nothing}${anvilLink(session)}</div>`;
}
