// What the player holds already: the item's own state, and other pieces.

import { html, nothing, type TemplateResult } from "lit-html";
import type { AnvilParam, HeldPiece, Item, ItemStack } from "../../../generated/types.ts";
import { control, singleClick } from "../../shared/fields.ts";
import type { Kept } from "../../shared/kept.ts";
import type { Shelf } from "../../steps/book-lines.ts";
import { BOOK, describeShortly, pieceIcon } from "../../steps/pieces.ts";
import { typedBooks } from "../../steps/typed-books.ts";
import { writePieces } from "../../steps/written.ts";
import { placesOfHeld, planOf } from "../search.ts";
import type { AnvilSession } from "../types.ts";
import { itemEditor, pieceEditor, wearList } from "./piece-editor.ts";

const MOST_ROWS = 12;
/** The one piece whose controls are open, and whether a long list is. */
const OPEN: Kept<{ place?: number | undefined; showsAll?: boolean }> = { initial: {} };

function pieceRow(session: AnvilSession, { piece, counts }: HeldPiece, place: number, isUsed: boolean): TemplateResult {
  const { t } = session;
  const pieces = session.screen.held.map((held) => held.piece);
  const [id, name, isOpen] = [`piece-${place}`, describeShortly(session, piece), session.kept(OPEN).place === place];
  const save = (changed: ItemStack): void => session.set(["pieces", writePieces(pieces.with(place, changed))]);
  const remove = (): void => {
    session.keep(OPEN, { place: undefined });
    session.set(["pieces", writePieces(pieces.toSpliced(place, 1))]);
  };
  return html`<li class=${isUsed ? "used" : ""}><p class="entry">
      <button type="button" class="named" aria-expanded=${isOpen} @click=${() => session.keep(OPEN, { place: isOpen ? undefined : place })}>${pieceIcon(piece)}<span>${name}${isUsed ? html`<small>${t.text("held.used")}</small>` : nothing}</span></button>
      <button type="button" aria-label=${t.text("held.remove", { name })} @click=${singleClick(remove)}>×</button></p>
    ${counts ? nothing : html`<p class="note aside">${t.text("held.aside")}</p>`}
    ${isOpen ? html`<fieldset class="box"><legend class="unseen">${name}</legend>${pieceEditor(session, id, piece, save, wearList(session, id, piece, save))}</fieldset>` : nothing}
  </li>`;
}

/** A long list starts with the pieces of the plan alone, so that the steps stay near. */
function chest(session: AnvilSession): TemplateResult {
  const { t, screen } = session;
  const { place: open, showsAll } = session.kept(OPEN);
  const inPlan = (planOf(session)?.steps ?? []).flatMap(({ leftFrom, rightFrom }) => [leftFrom.piece, rightFrom.piece]);
  const used = placesOfHeld(session).map((place) => inPlan.includes(place ?? -1));
  const isCut = screen.held.length > MOST_ROWS && !showsAll;
  const row = (one: HeldPiece, place: number): unknown =>
    isCut && !used[place] && one.counts && place !== open
      ? nothing
      : pieceRow(session, one, place, used[place] ?? false);
  const toggle = html`<div class="buttons"><button type="button" aria-expanded=${!isCut} @click=${() => session.keep(OPEN, { showsAll: isCut })}>${t.text(isCut ? "held.showAll" : "held.showUsed", { count: screen.held.length })}</button></div>`;
  return html`${screen.held.length > MOST_ROWS ? toggle : nothing}<ul class="chest">${screen.held.map(row)}</ul>`;
}

function shelfOf(session: AnvilSession): Shelf {
  const { t, screen, model } = session;
  return {
    t,
    pieces: screen.held.map(({ piece }) => piece),
    most: session.field("pieces").limit?.max ?? 0,
    highest: screen.highest,
    // One use needs no search, so that is the question that it asks.
    read: (pieces) => model.overview({ question: "use", pieces }, t).held[0]?.piece,
    save: (pieces) => session.set(["pieces", writePieces(pieces)]),
  };
}

export function held(session: AnvilSession, flags: readonly AnvilParam[]): TemplateResult {
  const { t, screen } = session;
  const [first = {}] = screen.pieces;
  const pieces = screen.held.map(({ piece }) => piece);
  const adder = (item: Item, label: string): TemplateResult => {
    const add = (): void => {
      session.keep(OPEN, { place: pieces.length, ...(pieces.length === MOST_ROWS && { showsAll: true }) });
      session.set(["pieces", writePieces([...pieces, { item }])]);
    };
    return html`<button type="button" @click=${singleClick(add)}>+ ${label}</button>`;
  };
  const hasRoom = pieces.length < (session.field("pieces").limit?.max ?? 0);
  return html`<fieldset class="box"><legend class="unseen">${session.label("own")}</legend>
      <p class="entry">${pieceIcon(first)}<b>${t.text("held.item")}</b></p>${itemEditor(session)}</fieldset>
    ${pieces.length > 0 ? chest(session) : nothing}
    <div class="buttons">${hasRoom ? adder(BOOK, t.text("held.book")) : nothing}
      ${hasRoom && session.field("damage").offered ? adder(first.item ?? BOOK, t.text("held.second")) : nothing}</div>
    ${typedBooks(session, shelfOf(session), t.text("held.typed"))}<div>${flags.map((name) => control(session, name))}</div>`;
}
