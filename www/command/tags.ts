// Walks a page's elements in one pass, and keeps no tree.

import { Parser } from "htmlparser2";
import { checkDepth } from "./limits.ts";
import type { Span } from "./places.ts";

export interface Element {
  name: string;
  attributes: Record<string, string>;
  parent: Element | undefined;
  /** That of the nearest element that names one. */
  language: string | undefined;
  /** Where its opening tag starts. */
  place: number;
  /** What is between its tags. It is known once the walk has passed its closing tag, if it has one. */
  content?: Span;
  isSelfClosed?: boolean;
}

/** `previous` is the element before this one in the same parent. */
export function walkElements(live: string, visit: (element: Element, previous: Element | undefined) => void): void {
  const open: { element: Element; contentStart: number }[] = [];
  let previous: Element | undefined;
  let place = 0;
  const parser: Parser = new Parser(
    {
      // The parser's own start may fall short of a bracket on a later line.
      onopentagname: () => {
        place = live.lastIndexOf("<", parser.endIndex - 1);
      },
      onopentag: (name, attributes) => {
        const parent = open.at(-1)?.element;
        const element = { name, attributes, parent, language: attributes.lang || parent?.language, place };
        checkDepth("elements", open.push({ element, contentStart: parser.endIndex + 1 }), live, place);
        visit(element, previous);
        previous = undefined;
      },
      onclosetag: (name, isImplied) => {
        const top = open.at(-1);
        // A tag that the page's end cuts short closes, though it never opened.
        if (top?.element.name !== name) return;
        open.pop();
        previous = top.element;
        previous.isSelfClosed = parser.endIndex < top.contentStart;
        if (!isImplied && !previous.isSelfClosed)
          previous.content = [top.contentStart, live.lastIndexOf("</", parser.endIndex - 1)];
      },
    },
    { recognizeSelfClosing: true },
  );
  parser.end(live);
}
