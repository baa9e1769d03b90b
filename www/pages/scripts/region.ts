// A language's pages serve all of its regions, whose terms and number marks may differ.

import { MINECRAFT_LANGUAGES } from "armorlab:languages";
import { hasDecimalComma, pickLanguage } from "../../locales/languages.ts";

/** Digits before a decimal comma, or before a point that groups thousands. A version such as 1.21.11 has neither. */
const COMMA_STYLE_MARKS = /\d,(?=\d)|\d\d\.(?=\d\d\d\b)/g;

/** The build wrote the guide's figures with a decimal comma. */
function writeGuideWithPoints(): void {
  // The builder's guide holds code, whose commas are no marks.
  const guide = document.querySelector("[on-site] ~ .guide");
  const texts = guide && document.createTreeWalker(guide, NodeFilter.SHOW_TEXT);
  while (texts?.nextNode()) {
    const text = texts.currentNode as Text;
    text.data = text.data.replace(
      COMMA_STYLE_MARKS,
      (marked) => marked.slice(0, -1) + (marked.endsWith(",") ? "." : ","),
    );
  }
}

/** Puts the page, and so its widgets, in the variant of its language that was picked, or else in the browser's. */
export function followRegion(picked: string): void {
  const page = document.documentElement.lang;
  const tag = [picked, ...navigator.languages].find((wanted) => wanted.split("-")[0] === page);
  if (!tag) return;
  const variant = pickLanguage(tag, [page, ...MINECRAFT_LANGUAGES]);
  document.documentElement.lang = variant;
  if (hasDecimalComma(page) && !hasDecimalComma(variant)) addEventListener("DOMContentLoaded", writeGuideWithPoints);
}
