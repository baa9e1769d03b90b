import type { WidgetState } from "../../events.d.ts";
import type { Exporter } from "../../widgets/shared/exporter.ts";
import { pageAddress, writeQuery } from "../../widgets/shared/links.ts";
import { escapeMarkup } from "../escape.ts";

export const HOSTS = ["mediawiki", "fandom", "github", "html", "iframe"] as const;
export type Host = (typeof HOSTS)[number];

export interface Embedding {
  state: WidgetState;
  language: string;
  /** Ends with a slash. */
  site: string;
  /** The words of the link to the full page. */
  linkText: string;
}

const FRAME_HEIGHTS: Record<string, number> = { full: 900, compact: 340, table: 520 };

/** Also escapes what would end a link in wikitext or Markdown. */
function fullPage({ state, language, site }: Embedding): string {
  const address = pageAddress(site, language, state.tool, state.params);
  return address.replace(/[()[\]{}|<>"'*]/g, (letter) => `%${letter.charCodeAt(0).toString(16)}`);
}

export function snippet(host: Host, embedding: Embedding, { exportTable, escapeText }: Exporter): string {
  const { state, language, site, linkText } = embedding;
  const params = { ...state.params, lang: language };
  const link = fullPage(embedding);
  switch (host) {
    case "mediawiki": {
      const entries = Object.entries({ ...params, fallback: state.summary });
      // A colon in a list of ids cannot start a link, and is easier to edit as it is.
      const written = entries.map(
        ([name, text]) =>
          `|${name}=${/^[\w.,:;-]+$/.test(text) && name !== "fallback" ? text : escapeText({ text, format: "wikitext" })}`,
      );
      return `{{Armorlab ${state.tool}${written.join("")}}}`;
    }
    case "fandom":
      return `${exportTable({ ...state.table, format: "wikitext" })}[${link} ${linkText}]`;
    case "github":
      return `${exportTable({ ...state.table, format: "markdown" })}\n[${linkText}](${link})`;
    case "html": {
      const attributes = Object.entries(params).map(([name, text]) => ` ${name}="${escapeMarkup(text)}"`);
      return [
        `<script type="module" src="${escapeMarkup(site)}lib/armorlab.js"></script>`,
        `<armorlab-${state.tool}${attributes.join("")}>`,
        `${exportTable({ ...state.table, format: "html" })}<a href="${escapeMarkup(link)}">${linkText}</a>`,
        `</armorlab-${state.tool}>`,
      ].join("\n");
    }
    case "iframe": {
      const source = escapeMarkup(`${site}frame/?${writeQuery({ tool: state.tool, ...params })}`);
      const height = FRAME_HEIGHTS[state.params.view ?? "full"];
      return [
        `<iframe data-armorlab src="${source}" title="Armorlab" width="100%" height="${height}" frameborder="0" loading="lazy" allow="clipboard-write"></iframe>`,
        `<p>${escapeMarkup(state.summary)} <a href="${escapeMarkup(link)}">${linkText}</a></p>`,
        `<script async src="${escapeMarkup(site)}lib/frame-resizer.js"></script>`,
      ].join("\n");
    }
  }
}
