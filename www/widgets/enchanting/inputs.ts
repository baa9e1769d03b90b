import { html, nothing, type TemplateResult } from "lit-html";
import { enchantingIcon } from "../../art/enchanting.ts";
import type { WishRow } from "../../generated/types.ts";
import { choiceField, levelField } from "../shared/choices.ts";
import { enchantmentNames, paramOf } from "../shared/enchantments.ts";
import {
  byName,
  checkField,
  control,
  labelled,
  levelOptions,
  namedOptions,
  type Option,
  select,
  selectField,
  textField,
} from "../shared/fields.ts";
import { itemPicker, KINDS_OF_GEAR } from "../shared/item-picker.ts";
import { nameAt } from "./describe.ts";
import type { EnchantingSession } from "./types.ts";

const KINDS = ["book", ...KINDS_OF_GEAR.filter((kind) => kind !== "shield" && kind !== "elytra"), "crossbow"];

export function itemCard(session: EnchantingSession): TemplateResult {
  return html`<div class="card stack">${itemPicker(session, "item", KINDS, { title: session.t.text("whichItem"), iconOf: enchantingIcon })}</div>`;
}

/** A book takes them all, so its long list goes by name. */
function rowsOnOffer(session: EnchantingSession): WishRow[] {
  const rows = session.screen.enchantments.filter(({ id }) => session.field(paramOf(id)).offered);
  if (session.value("item") !== "book") return rows;
  const order = byName(
    session.t,
    "enchantment",
    rows.map(({ id }) => id),
  ).map(([id]) => id);
  return rows.sort((one, other) => order.indexOf(one.id) - order.indexOf(other.id));
}

function wishRow(session: EnchantingSession, { id, highest, rivals }: WishRow): TemplateResult {
  const { t } = session;
  const name = paramOf(id);
  const isLimited = highest !== null && highest < (session.field(name).topLevel ?? 0);
  const reach = !isLimited ? "" : highest > 0 ? t.text("row.upTo", { level: t.level(highest) }) : t.text("row.never");
  const remark = rivals.length > 0 ? t.text("replaces", { names: enchantmentNames(t, rivals) }) : reach;
  return html`<li class=${remark ? "rival" : ""}>${levelField(session, name, { below: remark && html`<small>${remark}</small>` })}</li>`;
}

export function wishCard(session: EnchantingSession): TemplateResult {
  return html`<div class="card stack"><p class="title">${session.t.text("whichEnchantments")}</p>
    <ul class="wanted">${rowsOnOffer(session).map((row) => wishRow(session, row))}</ul></div>`;
}

function hintList(session: EnchantingSession): TemplateResult {
  const { t } = session;
  const { value } = session.field("hint");
  const levelsOf = ({ id, highest }: WishRow): Option[] =>
    Array.from({ length: highest ?? 0 }, (_, place) => [`${id}:${place + 1}`, nameAt(session, id, place + 1)]);
  const { compare } = new Intl.Collator(t.language);
  const options = session.screen.enchantments.flatMap(levelsOf).sort(([, one], [, other]) => compare(one, other));
  // One that the table never gives stays in the list while it is chosen.
  const given = Object.entries(session.screen.hint).map(
    ([id, level]): Option => [value, nameAt(session, id as WishRow["id"], level)],
  );
  const entries: Option[] = [
    ["", t.text("noHint")],
    ...(options.some(([known]) => known === value) ? [] : given),
    ...options,
  ];
  return labelled(
    "hint",
    { label: session.label("hint"), wide: true },
    select("hint", value, entries, (hint) => session.set(["hint", hint])),
  );
}

export function offerCard(session: EnchantingSession): TemplateResult {
  const slots = namedOptions(session.t, "slot", ["1", "2", "3"]);
  return html`<div class="card stack wrapping">${hintList(session)}${choiceField(session, "slot", { quiet: true, choices: slots })}
    <div class="fields">${control(session, "level")}${control(session, "bookshelves")}</div></div>`;
}

export function tradeCard(session: EnchantingSession): TemplateResult {
  const { t } = session;
  const { topLevel, value } = session.field("book-level");
  const levels = levelOptions(t, 1, topLevel ?? 1, Number(value));
  return html`<div class="card stack">
    ${selectField(session, "enchantment", { entries: byName(t, "enchantment", session.field("enchantment").choices) })}
    ${levels.length > 1 ? choiceField(session, "book-level", { choices: levels }) : nothing}
    ${textField(session, "price", { hint: t.text("hint.price") })}${checkField(session, "cured", { wide: true })}${levelField(session, "hero")}</div>`;
}
