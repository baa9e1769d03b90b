import type { WidgetState } from "../../events.d.ts";
import {
  frameFallback,
  fullPage,
  htmlFallback,
  htmlLink,
  type Link,
  wikitextFallback,
} from "../../fallbacks/fallback.ts";
import type { Table, View } from "../../generated/types.ts";
import type { Params } from "../../loader/attributes.ts";
import type { Exporter } from "../../widgets/shared/exporter.ts";
import { writeQuery } from "../../widgets/shared/links.ts";
import { escapeMarkup } from "../escape.ts";

export const HOSTS = ["mediawiki", "fandom", "github", "html", "iframe"] as const;
export type Host = (typeof HOSTS)[number];

export const THEMES = ["auto", "light", "dark"] as const;
export type Theme = (typeof THEMES)[number];

export interface Embedding {
  state: WidgetState;
  /** Those that the snippet needs. */
  params: Params;
  language: string;
  /** Ends with a slash. */
  site: string;
  /** The words of the link to the full page. */
  linkText: string;
  frame: { theme: Theme; height: number };
}

/** All that readers get where no script runs. A figure in a sentence is the link alone. */
export interface StaticContent {
  verdict: string;
  table: Table | undefined;
  link: Link;
}

/** No frame can stand in a sentence. */
export function isStatic(host: Host, view: View): boolean {
  return host === "fandom" || host === "github" || (host === "iframe" && view === "inline");
}

export function staticContent({ state, language, site, linkText }: Embedding): StaticContent {
  const { figure, params, summary, table } = state;
  // A table of one column, as a fight has, is the verdict already: a sentence to a row.
  const hasVerdict = ["full", "compact"].includes(params.view ?? "full") && table.columns?.length !== 1;
  return {
    verdict: hasVerdict ? summary : "",
    table: figure ? undefined : table,
    link: { address: fullPage(site, language, state), text: figure ?? linkText },
  };
}

export function snippet(host: Host, embedding: Embedding, exporter: Exporter): string {
  const { state, language, site, frame } = embedding;
  const { exportTable, escapeText } = exporter;
  const { figure } = state;
  const params = { ...embedding.params, lang: language };
  const { verdict, table, link } = staticContent(embedding);
  const paragraphs = (format: "wikitext" | "markdown", writtenLink: string): string =>
    [
      verdict && escapeText({ text: verdict, format }),
      table && exportTable({ ...table, format }).trimEnd(),
      writtenLink,
    ]
      .filter(Boolean)
      .join("\n\n");
  switch (host) {
    case "mediawiki": {
      // A colon in a list of ids cannot start a link, and is easier to edit as it is.
      const written = Object.entries(params).map(
        ([name, text]) => `|${name}=${/^[\w.,:;-]+$/.test(text) ? text : escapeText({ text, format: "wikitext" })}`,
      );
      return `{{Armorlab ${state.tool}${written.join("")}|fallback=${wikitextFallback(state, exporter)}}}`;
    }
    case "fandom":
      return paragraphs("wikitext", `[${link.address} ${link.text}]`);
    case "github":
      return paragraphs("markdown", `[${link.text}](${link.address})`);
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
