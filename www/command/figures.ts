// Figures as any language writes them, in text that has been through `plainText`.

import { decodeHTMLStrict } from "entities";

const NUMBER = String.raw`[−-]?\p{Nd}+(?:[ .,'’٬]\p{Nd}{3}(?!\p{Nd}))*(?:[.,٫]\p{Nd}+)?`;
const AMOUNT = `(?:∞|%${NUMBER}|${NUMBER}(?: ?[%٪])?)`;
/** A lone dash stands where there is no figure, and a star marks a value that is not counted. */
const FIGURE = String.raw`(?:(?:[≈≥≤] ?)?${AMOUNT}(?:[–-]${AMOUNT})?|–)\*?`;
const [NEXT_FIGURE, ALL_FIGURES] = [new RegExp(FIGURE, "uy"), new RegExp(FIGURE, "gu")];

/** Evens out what a formatter, a wiki or an editor's program may have changed: spaces and marks of direction. */
export function evened(text: string): string {
  return text
    .normalize()
    .replace(/[\u061c\u200e\u200f]/g, "")
    .replace(/\s+/g, " ");
}

export function plainText(markup: string): string {
  return evened(decodeHTMLStrict(markup)).trim();
}

/** Where the figure that starts at a place ends, if one does. */
export function figureEnd(text: string, place: number): number | undefined {
  NEXT_FIGURE.lastIndex = place;
  return NEXT_FIGURE.test(text) ? NEXT_FIGURE.lastIndex : undefined;
}

export function isFigure(text: string): boolean {
  return figureEnd(text, 0) === text.length;
}

/** Two texts that differ only in their figures give the same. */
export function withoutFigures(text: string): string {
  return text.replace(ALL_FIGURES, "0");
}
