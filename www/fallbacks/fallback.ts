// What stands in for a widget where it does not run. The builder writes it first, and the command keeps it true.

import type { WidgetState } from "../events.d.ts";
import type { Table } from "../generated/types.ts";
import { escapeMarkup } from "../pages/escape.ts";
import type { Exporter } from "../widgets/shared/exporter.ts";
import { pageAddress } from "../widgets/shared/links.ts";

export interface Link {
  address: string;
  text: string;
}

/** Also escapes what would end a link in wikitext or Markdown. */
export function fullPage(site: string, language: string, { tool, params }: WidgetState): string {
  const address = pageAddress(site, language, tool, params);
  return address.replace(/[()[\]{}|<>"'*]/g, (letter) => `%${letter.charCodeAt(0).toString(16)}`);
}

export function htmlLink({ address, text }: Link): string {
  return `<a href="${escapeMarkup(address)}">${escapeMarkup(text)}</a>`;
}

/** In tags, since a template's parameter ends at a wikitable's first bar. MediaWiki takes no `thead`. */
function tableInTags({ caption = "", columns = [], rows = [] }: Table, plain: (text: string) => string): string {
  const heading = (scope: string, text: string): string => `<th scope="${scope}">${plain(text)}</th>`;
  const lines = [
    columns.map(({ label = "" }) => heading("col", label)),
    ...rows.map(([name = "", ...cells]) => [heading("row", name), ...cells.map((text) => `<td>${plain(text)}</td>`)]),
  ];
  const [title = "", ...setting] = caption.split(" · ");
  const small = setting.length > 0 ? `<br><small style="font-weight:normal">${plain(setting.join(" · "))}</small>` : "";
  return `<table class="wikitable" style="text-align:right"><caption>${plain(title)}${small}</caption>${lines.map((cells) => `<tr>${cells.join("")}</tr>`).join("")}</table>`;
}

export function wikitextFallback({ figure, params, table, summary }: WidgetState, { escapeText }: Exporter): string {
  const plain = (text: string): string => escapeText({ text, format: "wikitext" });
  return params.view === "table" || params.view === "chart" ? tableInTags(table, plain) : plain(figure ?? summary);
}

export function htmlFallback({ figure, table }: WidgetState, { exportTable }: Exporter, link?: Link): string {
  if (figure !== null) return escapeMarkup(figure);
  return (exportTable({ ...table, format: "html" }) + (link ? `<p>${htmlLink(link)}</p>` : "")).trimEnd();
}

/** The words of the paragraph after a frame. */
export function frameFallback({ summary }: WidgetState, link?: Link): string {
  return escapeMarkup(summary) + (link ? ` ${htmlLink(link)}` : "");
}
