// Finds the kit's templates in wikitext, by the rules of MediaWiki's preprocessor.

import { decodeHTMLStrict } from "entities";
import { wikitextFallback } from "../fallbacks/fallback.ts";
import { blanked, type Embed } from "./embed.ts";

const COMMENT = /<!--.*?(?:-->|$)/gs;
/** Tags whose content is no wikitext. */
const VERBATIM = /<(nowiki|pre|syntaxhighlight|source|templatedata|math)(?:\s[^>]*?)?(?:\/>|>.*?<\/\1\s*>)/gis;
const COMMENT_OR_VERBATIM = new RegExp(`${COMMENT.source}|${VERBATIM.source}`, "gis");
const NOWIKI = /<nowiki\s*\/>|<nowiki\s*>(.*?)<\/nowiki\s*>/gis;
/** `Armorlab fallback` and `Armorlab view` are the kit's own, and a subpage is no calculator. */
const CALL = /(?<!\{)\{\{\s*(?:\p{L}+\s*:\s*)?[Aa]rmorlab[\p{Zs}_]+(?!(?:fallback|view)\b)([\w-]+)\s*(?=\||\}\}|$)/gmu;
const MAGIC_WORDS: Record<string, string> = { "{{!}}": "|", "{{=}}": "=" };

type Span = [start: number, end: number];

/** The page with all that holds no live markup blanked. A comment counts as space, and the rest as words. */
export function liveWikitext(text: string): string {
  return text.replace(COMMENT_OR_VERBATIM, (hidden) => blanked(hidden, hidden.startsWith("<!--") ? " " : "x"));
}

/** A call's parameters, from just after its name. Nothing if it never ends. */
function parameterSpans(live: string, from: number): { spans: Span[]; end: number } | undefined {
  const marks = /\{\{\{?|\[\[|\}|\]\]|\|/g;
  const [closers, bars]: [string[], number[]] = [[], []];
  marks.lastIndex = from;
  for (let found = marks.exec(live); found; found = marks.exec(live)) {
    const [mark] = found;
    const closer = closers.at(-1) ?? "}}";
    if (mark === "[[") closers.push("]]");
    else if (mark.startsWith("{")) closers.push("}".repeat(mark.length));
    else if (mark === "|" && closers.length === 0) bars.push(found.index);
    else if (live.startsWith(closer, found.index)) {
      const end = found.index;
      if (!closers.pop()) return { spans: bars.map((bar, place) => [bar + 1, bars[place + 1] ?? end]), end };
      marks.lastIndex = end + closer.length;
    }
  }
  return undefined;
}

function trimmed(live: string, [start, end]: Span): Span {
  const text = live.slice(start, end);
  if (!text.trim()) return [start, start];
  return [end - text.trimStart().length, start + text.trimEnd().length];
}

/** A value as the calculator gets it. */
function plainValue(written: string): string {
  const text = written.replace(COMMENT, "").replace(NOWIKI, "$1");
  return decodeHTMLStrict(text.replace(/\{\{[!=]\}\}/g, (word) => MAGIC_WORDS[word] ?? word)).trim();
}

/** A new parameter goes on a line of its own if the last one does. */
function separator(live: string, [start]: Span = [0, 0]): string {
  return live.slice(0, start).match(/\r?\n[ \t]*\|$/)?.[0] ?? "|";
}

function embedAt(text: string, live: string, call: RegExpExecArray): Embed {
  const afterName = call.index + call[0].trimEnd().length;
  const { spans = [], end } = parameterSpans(live, afterName) ?? {};
  const params: Record<string, string> = {};
  const obstacles = end === undefined ? ["It has no closing }}."] : [];
  let fallback: Span | undefined;
  for (const [first, last] of spans) {
    const [written = "", name] = live.slice(first, last).match(/^([^=]*)=/) ?? [];
    const value = trimmed(live, [first + written.length, last]);
    const [source, markup] = [text.slice(...value), live.slice(...value)];
    if (name?.trim() === "fallback") fallback = value;
    else if (/\{\{(?![!=]\}\})/.test((name ?? "") + markup))
      obstacles.push(`${text.slice(first, last).trim()}: Only the wiki can expand that.`);
    else if (name !== undefined) params[name.trim()] = plainValue(source);
    else if (source) obstacles.push(`${source}: A value needs a name, as in name=value.`);
  }
  const tail = afterName + live.slice(afterName, end).trimEnd().length;
  const [start, stop] = fallback ?? [tail, tail];
  const lead = fallback ? "" : `${separator(live, spans.at(-1))}fallback=`;
  const given = Object.entries(params).filter(([, value]) => value);
  return {
    place: call.index,
    tool: call[1] ?? "",
    params: Object.fromEntries(given),
    tolerated: [],
    obstacle: obstacles[0],
    start,
    end: stop,
    write: (state, exporter) => lead + wikitextFallback(state, exporter),
  };
}

export function findTemplates(text: string, live: string): Embed[] {
  return [...live.matchAll(CALL)].map((call) => embedAt(text, live, call));
}
