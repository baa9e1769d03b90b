// What the player holds already: the item's own state, and other pieces.

import { html, nothing, type TemplateResult } from "lit-html";
import { itemIcon } from "../../../art/items.ts";
import type { AnvilParam, EnchantmentLevels, HeldPiece, Item, ItemStack } from "../../../generated/types.ts";
import { control, labelled, levelOptions, type Option, select, singleClick, textField } from "../../shared/fields.ts";
import type { AnvilSession } from "../types.ts";
import css from "./styles.css";

export const styles = css;

const BOOK = "enchanted_book";

function writeLevels(levels: EnchantmentLevels = {}): string[] {
  return Object.entries(levels).flatMap(([id, level]) => (level ? `${id}:${level}` : []));
}

function writePiece({ item, enchantments, penalty, damage }: ItemStack): string {
  return [item, ...writeLevels(enchantments), penalty && `penalty:${penalty}`, damage && `damage:${damage}`]
    .filter(Boolean)
    .join(",");
}

function list(
  id: string,
  label: string,
  value: number | string,
  options: Option[],
  choose: (value: string) => void,
  quiet = false,
): TemplateResult {
  return labelled(id, { label, quiet }, select(id, String(value), options, choose));
}

/** A list of levels for each enchantment of a piece, and one to add another. */
function levelsEditor(
  session: AnvilSession,
  id: string,
  piece: ItemStack,
  save: (levels: EnchantmentLevels) => void,
): TemplateResult {
  const { t } = session;
  const { item, enchantments: levels = {} } = piece;
  const all = session.screen.enchantments;
  const row = ([enchantment, level]: [string, number]): TemplateResult => {
    const last = all.find((known) => known.id === enchantment)?.maxLevel ?? level;
    return list(
      `${id}-${enchantment}`,
      t.name("enchantment", enchantment),
      level,
      levelOptions(t, 0, last, level),
      (value) => save({ ...levels, [enchantment]: Number(value) }),
    );
  };
  const addable = all
    .filter((known) => !levels[known.id] && (known.fits || item === BOOK))
    .sort((one, other) => Number(other.fits) - Number(one.fits));
  const options = addable.map((known): Option => [known.id, t.name("enchantment", known.id)]);
  const add = (chosen: string): void =>
    save({ ...levels, [chosen]: all.find((known) => known.id === chosen)?.maxLevel });
  return html`${Object.entries(levels).map(row)}
    <div class="add">${list(`${id}-add`, t.text("held.add"), "", [["", `+ ${t.text("held.add")}`], ...options], add, true)}</div>`;
}

function pieceBox(
  session: AnvilSession,
  { piece, counts }: HeldPiece,
  place: number,
  save: (piece?: ItemStack) => void,
): TemplateResult {
  const { t } = session;
  // The player's own item is the first of its kind.
  const before = [session.screen.pieces[0], ...session.screen.held.slice(0, place).map((earlier) => earlier.piece)];
  const number = before.filter((earlier) => earlier?.item === piece.item).length + 1;
  const [id, name] = [`piece-${place}`, `${t.name("item", piece.item ?? BOOK)} ${number}`];
  const penalties = [...new Set([...session.screen.penalties, piece.penalty ?? 0])].map(
    (penalty): Option => [String(penalty), t.number(penalty)],
  );
  // Only whether it is worn changes a cost, but a link may say how much.
  const wear: Option[] = [
    ["0", t.text("held.new")],
    [String(piece.damage || 1), t.text("held.worn")],
  ];
  return html`<fieldset class="box"><legend class="unseen">${name}</legend>
    <p class="entry">${itemIcon(piece.item ?? BOOK)}<b>${name}</b>
      <button type="button" aria-label=${t.text("held.remove", { name })} @click=${singleClick(() => save())}>×</button></p>
    ${counts ? nothing : html`<p class="note aside">${t.text("held.aside")}</p>`}
    ${levelsEditor(session, id, piece, (enchantments) => save({ ...piece, enchantments }))}
    ${list(`${id}-penalty`, session.label("penalty"), piece.penalty ?? 0, penalties, (value) => save({ ...piece, penalty: Number(value) }))}
    ${piece.item === BOOK ? nothing : list(`${id}-wear`, t.text("held.wear"), piece.damage ?? 0, wear, (value) => save({ ...piece, damage: Number(value) }))}
  </fieldset>`;
}

export function held(session: AnvilSession, flags: readonly AnvilParam[]): TemplateResult {
  const { t, screen } = session;
  const [first = {}] = screen.pieces;
  const pieces = screen.held.map(({ piece }) => piece);
  const savePieces = (changed: ItemStack[]): void => session.set(["pieces", changed.map(writePiece).join(";")]);
  const saveOwn = (levels: EnchantmentLevels): void => session.set(["own", writeLevels(levels).join(";")]);
  const box = (one: HeldPiece, place: number): TemplateResult =>
    pieceBox(session, one, place, (changed) =>
      savePieces(changed ? pieces.with(place, changed) : pieces.toSpliced(place, 1)),
    );
  const adder = (item: Item, label: string): TemplateResult =>
    html`<button type="button" @click=${singleClick(() => savePieces([...pieces, { item }]))}>+ ${label}</button>`;
  const hasRoom = pieces.length < (session.field("pieces").limit?.max ?? 0);
  return html`<fieldset class="box"><legend class="unseen">${session.label("own")}</legend>
      <p class="entry">${itemIcon(first.item ?? BOOK)}<b>${t.text("held.item")}</b></p>
      ${levelsEditor(session, "own", { ...first, enchantments: screen.own }, saveOwn)}
      ${textField(session, "penalty", { hint: t.text("hint.penalty") })}${textField(session, "damage")}
    </fieldset>
    ${screen.held.map(box)}
    <div class="buttons">${hasRoom ? adder(BOOK, t.text("held.book")) : nothing}
      ${hasRoom && session.field("damage").offered ? adder(first.item ?? BOOK, t.text("held.second")) : nothing}</div>
    <div>${flags.map((name) => control(session, name))}</div>`;
}
