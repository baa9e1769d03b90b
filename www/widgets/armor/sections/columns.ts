// The columns that the tables of threats and of sets share.

import type { Survival } from "../../../generated/types.ts";
import type { Key, Translator } from "../../../locales/translator.ts";
import type { Cell, TableColumn } from "../../shared/table-model.ts";
import type { ArmorSession } from "../types.ts";
import { damageEnds, damageRange, hitsRange, isMinimum } from "../verdict.ts";

export function ends(t: Translator, label: string): string[] {
  return [t.text("column.least", { label }), t.text("column.most", { label })];
}

/** A column whose figures may be ranges. */
export function rangeColumn(t: Translator, key: Key, ...moreParts: string[]): TableColumn {
  const label = t.text(key);
  return { label, split: [...ends(t, label), ...moreParts] };
}

export function damageCell(t: Translator, survival: Survival): Cell {
  const [least, most] = damageEnds(t, survival);
  return { text: damageRange(t, survival), split: [least, isMinimum(survival) ? "" : most] };
}

export function hitsCell(t: Translator, survival: Survival): Cell {
  const ends = [isMinimum(survival) ? null : survival.hitsToDie, survival.hitsToDieAtBest];
  return { text: hitsRange(t, survival), split: ends.map((hits) => (hits === null ? "" : t.number(hits))) };
}

/** What a caption must add where its sets are ranked by ranges. */
export function rankingRule({ t, screen }: ArmorSession): string {
  return screen.survival.worst.estimate ? `. ${t.text("byHighEnd")}` : "";
}
