// The new books of a plan, each with where it comes from and a link to its odds.

import { html, nothing, type TemplateResult } from "lit-html";
import type { BookToGet } from "../../generated/types.ts";
import { paramOf } from "../shared/enchantments.ts";
import { pageAddress } from "../shared/links.ts";
import type { Session } from "../shared/session.ts";
import { describeLevels, type Speaker } from "./pieces.ts";

export function describeToGet(speaker: Speaker, { enchantment, level, count }: BookToGet): string {
  return (count > 1 ? `${count}\u00a0×\u00a0` : "") + describeLevels(speaker, { [enchantment]: level });
}

export function booksToGet(session: Session<"anvil"> | Session<"kit">, books: BookToGet[]): unknown {
  const { t, around, screen } = session;
  const { linked: edition } = session.field("edition");
  const entry = (book: BookToGet): TemplateResult => {
    const [name, { enchantment, level, source }] = [describeToGet(session, book), book];
    const params = { ...(edition && { edition }), item: "book", [paramOf(enchantment)]: String(level) };
    const odds =
      source &&
      screen.hasKnownOdds &&
      around.site.address &&
      pageAddress(around.site.address, t.language, "enchanting", params);
    return html`<li>${odds ? html`<a href=${odds} target=${around.onSite ? nothing : "_blank"}>${name}</a>` : name}
      <small>${t.text(`source.${source ?? "server"}`)}</small></li>`;
  };
  return books.length > 0
    ? html`<div class="to-get"><p class="title">${t.text("booksToGet")}</p><ul>${books.map(entry)}</ul></div>`
    : nothing;
}
