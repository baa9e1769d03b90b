// Finds widgets that are elements, and frames with a paragraph after them.

import { DomUtils, parseDocument } from "htmlparser2";
import { frameFallback, htmlFallback, wikitextFallback } from "../fallbacks/fallback.ts";
import { TOOLS } from "../headless.ts";
import { givenBy } from "../loader/attributes.ts";
import { siteAddress } from "../loader/site.ts";
import { escapeMarkup } from "../pages/escape.ts";
import type { Embed, Format } from "./embed.ts";

type Element = ReturnType<typeof DomUtils.findAll>[number];

const FULL_PAGE = new RegExp(String.raw`^(.*/)[\w-]+/(?:${TOOLS.join("|")})/\?`);

function isPlain({ name, attribs }: Element): boolean {
  const classes = (attribs.class ?? attribs.classname ?? "").split(/\s+/);
  return ["div", "span"].includes(name) && classes.includes("armorlab") && "data-tool" in attribs;
}

function languageOf(element: Element | null): string | undefined {
  return element?.attribs?.lang || (element?.parent ? languageOf(element.parent as Element) : undefined);
}

function siteIn(within: Element[], attribute: string, pattern: RegExp): string | undefined {
  const found = DomUtils.findAll(({ attribs }) => pattern.test(attribs[attribute] ?? ""), within);
  return found[0]?.attribs[attribute]?.match(pattern)?.[1];
}

/** Where an element's content is, less the space around it. Nothing if it has no closing tag. */
function contentOf(live: string, { name, startIndex, endIndex, children }: Element): [number, number] | undefined {
  // The parser's end may fall short of a bracket on a later line.
  const source = live.slice(startIndex ?? 0, live.indexOf(">", endIndex ?? 0) + 1);
  const closing = source.match(new RegExp(`</${name}\\s*>$`, "i"));
  if (!closing) return undefined;
  const end = (startIndex ?? 0) + (closing.index ?? 0);
  const content = live.slice(children[0]?.startIndex ?? end, end);
  const start = end - (content.trim() ? content.trimStart() : content).length;
  return [start, start + content.trim().length];
}

/** Later lines start as the first does, and end as the file's do. */
function laidOut(fallback: string, live: string, start: number): string {
  const [lineEnd = "\n"] = live.match(/\r\n|\r|\n/) ?? [];
  const before = live.slice(live.lastIndexOf(lineEnd, start - 1) + lineEnd.length, start);
  // After other text, a new line could end the Markdown block that it is in.
  return fallback.replaceAll("\n", /^[ \t>]*$/.test(before) ? lineEnd + before : "");
}

function embedOf(
  live: string,
  element: Element,
  holder: Element,
): Omit<Embed, "tool" | "params" | "tolerated" | "write"> {
  const place = element.startIndex ?? 0;
  const content = contentOf(live, holder);
  const [start, end] = content ?? [place, place];
  const obstacle = content ? undefined : `It needs a closing </${holder.name}>, with room for the fallback before it.`;
  return { place, language: languageOf(element), site: siteIn([holder], "href", FULL_PAGE), obstacle, start, end };
}

function widgetAt(live: string, element: Element, format: Format, served: string | undefined): Embed {
  const { name, attribs } = element;
  const { params, tolerated } = givenBy(Object.entries(attribs));
  const embed = embedOf(live, element, element);
  return {
    ...embed,
    tool: (isPlain(element) ? (attribs["data-tool"] ?? "") : name.replace("armorlab-", "")).trim().toLowerCase(),
    params,
    tolerated,
    site: siteAddress(params.site) ?? served ?? embed.site,
    write: (state, exporter, link) => {
      if (format === "wikitext") return wikitextFallback(state, exporter);
      if (name === "span" && state.figure === null) return escapeMarkup(state.summary);
      return laidOut(htmlFallback(state, exporter, link), live, embed.start);
    },
  };
}

/** Only a paragraph with a link to the full page is the frame's own. */
function frameAt(live: string, frame: Element): Embed[] {
  const paragraph = DomUtils.nextElementSibling(frame);
  const embed = paragraph?.name === "p" ? embedOf(live, frame, paragraph) : undefined;
  if (!embed?.site) return [];
  const { params } = givenBy([["query", frame.attribs.src?.match(/\?([^#]*)/)?.[1] ?? ""]]);
  const write: Embed["write"] = (state, _, link) => frameFallback(state, link);
  return [{ ...embed, tool: params.tool ?? "armor", params, tolerated: ["tool", "theme"], write }];
}

export function findElements(live: string, format: Format): Embed[] {
  const options = { withStartIndices: true, withEndIndices: true, recognizeSelfClosing: format !== "html" };
  const all = DomUtils.findAll(() => true, parseDocument(live, options).children);
  const scripts = all.filter(({ name }) => name === "script");
  const served = siteAddress(siteIn(scripts, "src", /^(.*\/)lib\/armorlab\.js/));
  return all.flatMap((element) => {
    // Wikitext shows any other element as text.
    if (isPlain(element) || (format !== "wikitext" && element.name.startsWith("armorlab-")))
      return [widgetAt(live, element, format, served)];
    return format !== "wikitext" && "data-armorlab" in element.attribs ? frameAt(live, element) : [];
  });
}
