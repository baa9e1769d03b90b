import type { WidgetState } from "../../events.d.ts";
import { frameFallback, fullPage, htmlFallback, htmlLink, wikitextFallback } from "../../fallbacks/fallback.ts";
import type { Exporter } from "../../widgets/shared/exporter.ts";
import { writeQuery } from "../../widgets/shared/links.ts";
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

export function snippet(host: Host, embedding: Embedding, exporter: Exporter): string {
  const { state, language, site, linkText, frame } = embedding;
  const { exportTable, escapeText } = exporter;
  const { figure } = state;
  const params = { ...state.params, lang: language };
  const link = { address: fullPage(site, language, state), text: figure ?? linkText };
  switch (host) {
    case "mediawiki": {
      // A colon in a list of ids cannot start a link, and is easier to edit as it is.
      const written = Object.entries(params).map(
        ([name, text]) => `|${name}=${/^[\w.,:;-]+$/.test(text) ? text : escapeText({ text, format: "wikitext" })}`,
      );
      return `{{Armorlab ${state.tool}${written.join("")}|fallback=${wikitextFallback(state, exporter)}}}`;
    }
    case "fandom":
      return `${figure ? "" : exportTable({ ...state.table, format: "wikitext" })}[${link.address} ${link.text}]`;
    case "github":
      return `${figure ? "" : `${exportTable({ ...state.table, format: "markdown" })}\n`}[${link.text}](${link.address})`;
    case "html": {
      const attributes = Object.entries(params).map(([name, text]) => ` ${name}="${escapeMarkup(text)}"`);
      // React runs a script only if it is `async`.
      const script = `<script type="module" async src="${escapeMarkup(site)}lib/armorlab.js"></script>`;
      const element = [
        `<armorlab-${state.tool}${attributes.join("")}>`,
        htmlFallback(state, exporter, link),
        `</armorlab-${state.tool}>`,
      ];
      // The `div` keeps Markdown from ending the element at its table.
      return figure ? `${script}\n\n${element.join("")}` : ["<div>", script, ...element, "</div>"].join("\n");
    }
    case "iframe": {
      // No frame can stand in a sentence.
      if (figure) return htmlLink(link);
      const { theme, height } = frame;
      const query = writeQuery({ tool: state.tool, ...params, ...(theme !== "auto" && { theme }) });
      const source = escapeMarkup(`${site}frame/?${query}`);
      return [
        `<iframe data-armorlab src="${source}" title="Armorlab" width="100%" height="${height}" style="height:${height}px" frameborder="0" loading="lazy" allow="clipboard-write"></iframe>`,
        `<p>${frameFallback(state, link)}</p>`,
        `<script async src="${escapeMarkup(site)}lib/frame-resizer.js"></script>`,
      ].join("\n");
    }
  }
}
