// Prior work as players know it: by how often a piece was at an anvil. Links hold the penalty that the game stores.

import { PENALTY_BY_USES } from "../../generated/items.ts";
import type { Translator } from "../../locales/translator.ts";
import type { FieldOptions, Option } from "./fields.ts";

/** The usual penalties, and the current one if only a command gives it. */
export function priorWorkOptions(t: Translator, current: number): Option[] {
  const usual = PENALTY_BY_USES.map(
    (penalty, count): Option => [String(penalty), t.text(count ? "worked.times" : "worked.never", { count, penalty })],
  );
  const isUsual = PENALTY_BY_USES.includes(current);
  return isUsual ? usual : [...usual, [String(current), t.text("worked.other", { penalty: current })]];
}

/** For a penalty that may have been meant as a number of times. */
export function oddPenaltyWarning(t: Translator, penalty: number): string {
  const meant = PENALTY_BY_USES[penalty];
  return meant === undefined || PENALTY_BY_USES.includes(penalty) ? "" : t.text("worked.odd", { penalty, meant });
}

export function priorWorkField(t: Translator, penalty: number): FieldOptions {
  return {
    label: t.text("worked.question"),
    hint: oddPenaltyWarning(t, penalty) || t.text("hint.penalty"),
    wide: true,
  };
}
