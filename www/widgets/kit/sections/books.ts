// The books that the player has.

import { html, type TemplateResult } from "lit-html";
import type { ItemStack } from "../../../generated/types.ts";
import { singleClick } from "../../shared/fields.ts";
import type { Shelf } from "../../steps/book-lines.ts";
import { describeShortly } from "../../steps/pieces.ts";
import { typedBooks } from "../../steps/typed-books.ts";
import { writePieces } from "../../steps/written.ts";
import { stackIcon } from "../icons.ts";
import type { KitSession } from "../types.ts";

export function books(session: KitSession): TemplateResult {
  const { t, screen, model } = session;
  const shelf: Shelf = {
    t,
    pieces: screen.books,
    most: session.field("books").limit?.max ?? 0,
    highest: {},
    read: (text) => model.overview({ books: text }, t).books[0],
    save: (pieces) => session.set(["books", writePieces(pieces)]),
  };
  const line = (book: ItemStack, place: number): TemplateResult => {
    const name = describeShortly(session, book);
    const remove = singleClick(() => shelf.save(screen.books.toSpliced(place, 1)));
    return html`<li class="line">${stackIcon(book)}<span>${name}</span><button type="button" aria-label=${t.text("held.remove", { name })} @click=${remove}>×</button></li>`;
  };
  return html`${typedBooks(session, shelf, t.text("books.type"))}<ul class="lines">${screen.books.map(line)}</ul>`;
}
