// The new books of a plan, each with where it comes from and a link to its odds.

import { html, nothing, type TemplateResult } from "lit-html";
import type { ItemStack } from "../../generated/types.ts";
import { levelEntries, levelName, paramOf } from "../shared/enchantments.ts";
import { pageAddress } from "../shared/links.ts";
import type { AnvilSession } from "./types.ts";

export function booksToGet(session: AnvilSession, books: ItemStack[]): unknown {
  const { t, screen, around } = session;
  const all = books.flatMap((book) => levelEntries(book.enchantments));
  const entry = ([id, level]: (typeof all)[number]): TemplateResult => {
    const row = screen.enchantments.find((known) => known.id === id);
    const [name, source] = [levelName(t, id, level, row?.maxLevel), row?.sources[level - 1]];
    const { linked: edition } = session.field("edition");
    const params = { ...(edition && { edition }), item: "book", [paramOf(id)]: String(level) };
    const odds = source && around.site.address && pageAddress(around.site.address, t.language, "enchanting", params);
    return html`<li>${odds ? html`<a href=${odds} target=${around.onSite ? nothing : "_blank"}>${name}</a>` : name}
      <small>${t.text(`source.${source ?? "server"}`)}</small></li>`;
  };
  return all.length > 0
    ? html`<div class="to-get"><p class="title">${t.text("booksToGet")}</p><ul>${all.map(entry)}</ul></div>`
    : nothing;
}
