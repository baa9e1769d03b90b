// The parts of wikitext that hold no live markup, by the rules of MediaWiki's preprocessor.

import { blanked, type Span, spliced } from "./places.ts";

export interface Hidden {
  span: Span;
  /** `comment`, the name of a tag whose content is no wikitext, or `unclosed` for such a tag with no end. */
  kind: string;
  content: string;
}

export function* hiddenParts(text: string): Generator<Hidden> {
  const openings = /<!--|<(nowiki|pre|syntaxhighlight|source|templatedata|math)(?=\s|\/?>)/gi;
  /** A search that has failed would fail again, and repeating it would take quadratic time. */
  const missing = new Set<string>();
  const find = (pattern: string, from: number): Span | undefined => {
    const found = missing.has(pattern)
      ? null
      : Object.assign(new RegExp(pattern, "gi"), { lastIndex: from }).exec(text);
    if (!found) missing.add(pattern);
    return found ? [found.index, found.index + found[0].length] : undefined;
  };
  const partAt = ({ index, 0: opening, 1: name }: RegExpExecArray): Hidden | undefined => {
    const from = index + opening.length;
    if (!name) return { span: [index, find("-->", from)?.[1] ?? text.length], kind: "comment", content: "" };
    const [kind, tagEnd] = [name.toLowerCase(), find(">", from)?.[1]];
    if (tagEnd === undefined) return undefined;
    if (text[tagEnd - 2] === "/") return { span: [index, tagEnd], kind, content: "" };
    const closing = find(String.raw`</${kind}\s*>`, tagEnd);
    if (!closing) return { span: [index, tagEnd], kind: "unclosed", content: "" };
    return { span: [index, closing[1]], kind, content: text.slice(tagEnd, closing[0]) };
  };
  for (let opening = openings.exec(text); opening; opening = openings.exec(text)) {
    const part = partAt(opening);
    if (!part) continue;
    openings.lastIndex = part.span[1];
    yield part;
  }
}

/** The page with all that holds no live markup blanked. A comment counts as space, and the rest as words. */
export function liveWikitext(text: string): string {
  return spliced(
    text,
    Array.from(hiddenParts(text), ({ span, kind }) => blanked(span, kind === "comment" ? " " : "x")),
  );
}
