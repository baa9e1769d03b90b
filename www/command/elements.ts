// Finds widgets that are elements, and frames with a paragraph after them.

import { frameFallback, htmlFallback, wikitextFallback } from "../fallbacks/fallback.ts";
import { TOOLS } from "../headless.ts";
import { givenBy } from "../loader/attributes.ts";
import { siteAddress } from "../loader/site.ts";
import { escapeMarkup } from "../pages/escape.ts";
import type { Embed, Format } from "./embed.ts";
import { trimmed } from "./places.ts";
import { type Element, walkElements } from "./tags.ts";

/** A link to a calculator's page, and the site that it is on. */
export const FULL_PAGE = new RegExp(String.raw`^(.*/)[\w-]+/(?:${TOOLS.join("|")})/\?`);
const HEADING = /[\r\n](?:=|#+ )|<h[1-6]\b/i;

/** An element with a fallback in it. It is the widget itself, or the paragraph after a frame. */
interface Holder {
  widget: Element;
  holder: Element;
  /** The site that its first link to a full page names. */
  site?: string | undefined;
}

interface Page {
  live: string;
  format: Format;
  lineEnd: string;
  /** The site that its script comes from. */
  served: string | undefined;
}

function isPlain({ name, attributes }: Element): boolean {
  if (!["div", "span"].includes(name) || !("data-tool" in attributes)) return false;
  return (attributes.class ?? attributes.classname ?? "").split(/\s+/).includes("armorlab");
}

/** Later lines start as the first does, and end as the file's do. */
function laidOut(fallback: string, { live, lineEnd }: Page, start: number): string {
  let indent = start;
  while (/[ \t>]/.test(live.charAt(indent - 1))) indent--;
  // After other text, a new line could end the Markdown block that it is in.
  return fallback.replaceAll("\n", /[\r\n]/.test(live.charAt(indent - 1)) ? lineEnd + live.slice(indent, start) : "");
}

function doubtAbout(holder: Element, content: string): string | undefined {
  const closing = `</${holder.name}>`;
  for (let outer = holder.parent; outer; outer = outer.parent)
    if (outer.name === holder.name && !outer.content)
      return `A <${holder.name}> around it has no ${closing}, so this one may have taken it.`;
  // A template or an included file may have opened the element that the tag is meant for.
  const isDoubtful = isPlain(holder) && HEADING.test(content);
  return isDoubtful ? `It runs on into another section, so its own ${closing} may be missing.` : undefined;
}

function placesOf(live: string, { widget, holder }: Holder): Omit<Embed, "tool" | "params" | "tolerated" | "write"> {
  const { place, language } = widget;
  if (!holder.content) {
    const lead = holder.isSelfClosed ? "It ends in />, and" : "It";
    const obstacle = `${lead} needs a closing </${holder.name}>, with room for the fallback before it.`;
    return { place, language, obstacle, start: place, end: place };
  }
  const [start, end] = trimmed(live, holder.content);
  return { place, language, start, end, doubt: () => doubtAbout(holder, live.slice(start, end)) };
}

function widgetOf(page: Page, found: Holder): Embed {
  const { name, attributes } = found.widget;
  const { params, tolerated } = givenBy(Object.entries(attributes));
  const places = placesOf(page.live, found);
  const plain = isPlain(found.widget);
  return {
    ...places,
    tool: (plain ? (attributes["data-tool"] ?? "") : name.replace("armorlab-", "")).trim().toLowerCase(),
    params,
    tolerated,
    site: siteAddress(params.site) ?? page.served ?? found.site,
    write: (state, exporter, link) => {
      if (page.format === "wikitext") return wikitextFallback(state, exporter);
      if (name === "span" && state.figure === null) return escapeMarkup(state.summary);
      return laidOut(htmlFallback(state, exporter, link), page, places.start);
    },
  };
}

/** Only a paragraph with a link to the full page is the frame's own. */
function frameOf({ live }: Page, found: Holder): Embed[] {
  if (!found.site) return [];
  const { params, tolerated } = givenBy([["query", found.widget.attributes.src?.match(/\?([^#]*)/)?.[1] ?? ""]]);
  const write: Embed["write"] = (state, _, link) => frameFallback(state, link);
  return [
    {
      ...placesOf(live, found),
      site: found.site,
      tool: params.tool ?? "armor",
      params,
      tolerated: [...tolerated, "tool", "theme"],
      write,
    },
  ];
}

export function findElements(live: string, format: Format): Embed[] {
  const holders = new Map<Element, Holder>();
  let script: string | undefined;
  walkElements(live, (element, previous) => {
    const { name, attributes } = element;
    // Wikitext shows any other element as text.
    if (isPlain(element) || (format !== "wikitext" && name.startsWith("armorlab-")))
      holders.set(element, { widget: element, holder: element });
    else if (format !== "wikitext" && name === "p" && previous && !holders.has(previous)) {
      if ("data-armorlab" in previous.attributes) holders.set(element, { widget: previous, holder: element });
    } else if (name === "script") script ??= attributes.src?.match(/^(.*\/)lib\/armorlab\.js/)?.[1];
    const site = attributes.href?.match(FULL_PAGE)?.[1];
    for (let outer = element.parent; site && outer; outer = outer.parent) {
      const holder = holders.get(outer);
      if (holder) holder.site ??= site;
    }
  });
  const page = { live, format, lineEnd: live.match(/\r\n?|\n/)?.[0] ?? "\n", served: siteAddress(script) };
  return [...holders.values()].flatMap((found) =>
    found.widget === found.holder ? widgetOf(page, found) : frameOf(page, found),
  );
}
