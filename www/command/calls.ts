// Pairs the braces and brackets of wikitext in one pass, as MediaWiki's preprocessor does.

import { checkDepth } from "./limits.ts";

/** A call of any template. */
export interface Call {
  /** Where its `{{` and its `}}` are. It has no end if nothing closes it. */
  start: number;
  end: number | undefined;
  /** Where the bars between its parts are. */
  bars: number[];
  /** Whether it holds a `}` that closes nothing. */
  hasLoneBrace: boolean;
}

/** A run of `{` or `[` that is still open. */
interface Opening {
  letter: string;
  start: number;
  count: number;
  bars: number[];
  /** Single braces, which are text, but which come in pairs unless one is a slip. */
  openBraces: number;
  hasLoneBrace: boolean;
  /** How deep the closed pairs inside it go. */
  depth: number;
}

function opening(letter: string, start: number, count: number, depth = 0): Opening {
  return { letter, start, count, bars: [], openBraces: 0, hasLoneBrace: false, depth };
}

/** Gives the calls as they end, and then those that never do. */
export function* callsIn(live: string): Generator<Call> {
  const open: Opening[] = [];
  for (const { 0: run, index } of live.matchAll(/\{+|\}+|\[{2,}|\]{2,}|\|/g)) {
    const letter = run.charAt(0);
    let [top, left] = [open.at(-1), run.length];
    if (letter === "|") top?.bars.push(index);
    else if (run === "{") {
      if (top) top.openBraces++;
    } else if ("{[".includes(letter)) open.push(opening(letter, index, left));
    else {
      for (; left >= 2 && top?.letter === (letter === "}" ? "{" : "["); top = open.at(-1)) {
        // Three braces are a template's argument, and two a call.
        const paired = Math.min(left, top.count, letter === "}" ? 3 : 2);
        const { start, bars, hasLoneBrace } = top;
        const [unpaired, depth] = [top.count - paired, top.depth + 1];
        checkDepth("templates and links", depth, live, start);
        if (letter === "}" && paired === 2)
          yield { start: start + unpaired, end: index + run.length - left, bars, hasLoneBrace };
        left -= paired;
        open.pop();
        if (unpaired >= 2) open.push(opening(top.letter, start, unpaired));
        const parent = open.at(-1);
        if (parent) parent.depth = Math.max(parent.depth, depth);
      }
      if (top && letter === "}") {
        top.hasLoneBrace ||= left > top.openBraces;
        top.openBraces = Math.max(0, top.openBraces - left);
      }
    }
  }
  for (const { letter, start, count, bars, hasLoneBrace } of open)
    if (letter === "{") yield { start: start + count - 2, end: undefined, bars, hasLoneBrace };
}
