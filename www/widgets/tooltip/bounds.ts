// Where a difficulty's curve is not known, Hard's higher one stands in, so each figure is a bound.

import type { Bound } from "../../generated/types.ts";
import type { Translator } from "../../locales/translator.ts";
import { BOUND_MARKS } from "../shared/words.ts";

export function bounded(figure: string, bound: Bound, isBound = true): string {
  return isBound ? BOUND_MARKS[bound] + figure : figure;
}

/** For a label, or a cell that is read far from the page. */
export function markAtMost(t: Translator, text: string, isBound: boolean): string {
  return isBound ? `${text} (${t.text("atMost")})` : text;
}
