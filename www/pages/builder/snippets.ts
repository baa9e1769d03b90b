import type { WidgetState } from "../../events.d.ts";
import type { Exporter } from "../../widgets/shared/exporter.ts";
import { pageAddress, writeQuery } from "../../widgets/shared/links.ts";
import { escapeMarkup } from "../escape.ts";

export const HOSTS = ["mediawiki", "fandom", "github", "html", "iframe"] as const;
export type Host = (typeof HOSTS)[number];

export const THEMES = ["auto", "light", "dark"] as const;
export type Theme = (typeof THEMES)[number];

export interface Embedding {
  state: WidgetState;
  language: string;
  /** Ends with a slash. */
  site: string;
  /** The words of the link to the full page. */
  linkText: string;
  frame: { theme: Theme; height: number };
}

/** Also escapes what would end a link in wikitext or Markdown. */
function fullPage({ state, language, site }: Embedding): string {
  const address = pageAddress(site, language, state.tool, state.params);
  return address.replace(/[()[\]{}|<>"'*]/g, (letter) => `%${letter.charCodeAt(0).toString(16)}`);
}

export function snippet(host: Host, embedding: Embedding, { exportTable, escapeText }: Exporter): string {
  const { state, language, site, linkText, frame } = embedding;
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
      // The `div` keeps Markdown from ending the element at its table, and React runs a script only if it is `async`.
      return [
        "<div>",
        `<script type="module" async src="${escapeMarkup(site)}lib/armorlab.js"></script>`,
        `<armorlab-${state.tool}${attributes.join("")}>`,
        `${exportTable({ ...state.table, format: "html" })}<p><a href="${escapeMarkup(link)}">${linkText}</a></p>`,
        `</armorlab-${state.tool}>`,
        "</div>",
      ].join("\n");
    }
    case "iframe": {
      const { theme, height } = frame;
      const query = writeQuery({ tool: state.tool, ...params, ...(theme !== "auto" && { theme }) });
      const source = escapeMarkup(`${site}frame/?${query}`);
      return [
        `<iframe data-armorlab src="${source}" title="Armorlab" width="100%" height="${height}" style="height:${height}px" frameborder="0" loading="lazy" allow="clipboard-write"></iframe>`,
        `<p>${escapeMarkup(state.summary)} <a href="${escapeMarkup(link)}">${linkText}</a></p>`,
        `<script async src="${escapeMarkup(site)}lib/frame-resizer.js"></script>`,
      ].join("\n");
    }
  }
}
