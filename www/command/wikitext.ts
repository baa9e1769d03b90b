// Finds the kit's templates in wikitext.

import { decodeHTMLStrict } from "entities";
import { wikitextFallback } from "../fallbacks/fallback.ts";
import { givenBy } from "../loader/attributes.ts";
import { type Call, callsIn } from "./calls.ts";
import type { Embed } from "./embed.ts";
import { hiddenParts } from "./hidden-wikitext.ts";
import { type Span, spliced, trimmed } from "./places.ts";
import { toolCalled } from "./template-name.ts";

const MAGIC_WORDS: Record<string, string> = { "{{!}}": "|", "{{=}}": "=" };
const MAGIC_WORD = /\{\{[!=]\}\}/g;
/** A title has at most 255 bytes. This leaves room for the comments and spaces around one. */
const LONGEST_NAME = 2000;
const LONGEST_QUOTE = 60;

interface Argument {
  /** A positional one has none. */
  name: string | undefined;
  whole: Span;
  value: Span;
}

function argumentsOf(live: string, bars: number[], end: number): Argument[] {
  return bars.map((bar, place) => {
    const whole: Span = [bar + 1, bars[place + 1] ?? end];
    const [written = "", name] = live.slice(...whole).match(/^([^={[]*)=/) ?? [];
    return { name: name?.trim(), whole, value: trimmed(live, [whole[0] + written.length, whole[1]]) };
  });
}

/** A value as the calculator gets it. */
function plainValue(source: string, live: string): string {
  const tags = [...hiddenParts(source)].filter(({ kind }) => kind === "comment" || kind === "nowiki");
  const changes = [
    ...tags.map(({ span, content }): [Span, string] => [span, content]),
    ...[...live.matchAll(MAGIC_WORD)].map(({ 0: word, index }): [Span, string] => [
      [index, index + word.length],
      MAGIC_WORDS[word] ?? word,
    ]),
  ].sort(([one], [other]) => one[0] - other[0]);
  return decodeHTMLStrict(spliced(source, changes)).replaceAll("\u00a0", " ").trim();
}

/** A new parameter goes on a line of its own if the last one does. */
function separator(beforeLastBar: string): string {
  const space = beforeLastBar.slice(beforeLastBar.trimEnd().length);
  return `${space.match(/\r?\n[ \t]*$/)?.[0] ?? ""}|`;
}

function doubtAbout(fallback: string, isInUnclosedCall: boolean): string | undefined {
  if (isInUnclosedCall) return "A template before it has no }}, so this one may have taken it.";
  return /\n[ \t\r]*\n|\n=/.test(fallback)
    ? "It runs on into another paragraph, so its own }} may be missing."
    : undefined;
}

function embedOf(text: string, live: string, call: Call, tool: string, firstUnclosed: number): Embed {
  const { start: place, end, bars } = call;
  const leftAlone = (obstacle: string): Embed => ({
    ...{ place, tool, params: {}, tolerated: [], obstacle, start: place, end: place },
    write: () => "",
  });
  if (end === undefined) return leftAlone("It has no closing }}.");
  if (call.hasLoneBrace) return leftAlone("It holds a single }. Close it with }}, or write that brace as &#125;.");
  const given = new Map<string, string>();
  let fallback: Span | undefined;
  let position = 0;
  for (const { name, whole, value } of argumentsOf(live, bars, end)) {
    if (name?.toLowerCase() === "fallback") fallback = value;
    else if (/\{\{(?![!=]\}\})/.test(live.slice(...whole))) {
      const quote = text.slice(...whole).trim();
      return leftAlone(`${quote.slice(0, LONGEST_QUOTE).replace(/\s+/g, " ")}: Only the wiki can expand that.`);
    } else given.set(name ?? String(++position), plainValue(text.slice(...value), live.slice(...value)));
  }
  const tail = place + live.slice(place, end).trimEnd().length;
  const [start, stop] = fallback ?? [tail, tail];
  const lead = fallback ? "" : `${separator(live.slice(place, bars.at(-1) ?? place))}fallback=`;
  const { params } = givenBy([], [...given]);
  return {
    place,
    tool,
    params,
    tolerated: [],
    doubt: () => doubtAbout(text.slice(start, stop), firstUnclosed < place),
    start,
    end: stop,
    write: (state, exporter) => lead + wikitextFallback(state, exporter),
  };
}

/** In a call that two braces do not close, the page's text follows the name. */
function nameOf(live: string, { start, end, bars, hasLoneBrace }: Call): string {
  const name = live.slice(start + 2, Math.min(bars[0] ?? end ?? live.length, start + LONGEST_NAME));
  return end === undefined || hasLoneBrace ? (name.trimStart().match(/^[^{}\r\n]*/)?.[0] ?? "") : name;
}

export function findTemplates(text: string, live: string): Embed[] {
  const ours: [Call, string][] = [];
  let firstUnclosed = Number.POSITIVE_INFINITY;
  for (const call of callsIn(live)) {
    if (call.end === undefined) firstUnclosed = Math.min(firstUnclosed, call.start);
    const tool = toolCalled(nameOf(live, call));
    if (tool) ours.push([call, tool]);
  }
  return ours.map(([call, tool]) => embedOf(text, live, call, tool, firstUnclosed));
}
