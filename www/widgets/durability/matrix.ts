import type { MatrixRow, Spread } from "../../generated/types.ts";
import type { Translator } from "../../locales/translator.ts";
import type { Cell, TableColumn, TableModel } from "../shared/table-model.ts";
import { describeItem, namesWear, unitOf } from "./describe.ts";
import type { DurabilitySession } from "./types.ts";

function wearText(t: Translator, { base, remainder, extraChance }: MatrixRow): string {
  const key = remainder === 0 ? "wear.always" : base === 0 ? "wear.sometimes" : "wear.both";
  return t.text(key, { base, chance: t.percent(extraChance, 2) });
}

/** A column of means with their deviations. */
export function spreadColumn(t: Translator, label: string, heading = label): TableColumn {
  return { label: heading, split: [label, t.text("column.deviation", { label })] };
}

export function spreadCell(t: Translator, spread: Spread | null, otherwise = "–"): Cell {
  if (!spread) return { text: otherwise, split: ["", ""] };
  const mean = t.number(spread.mean, 1);
  const deviation = t.number(spread.standardDeviation, spread.standardDeviation < 10 ? 1 : 0);
  return { text: spread.standardDeviation > 0 ? `${mean} ± ${deviation}` : mean, split: [mean, deviation] };
}

export function matrixTable(session: DurabilitySession): TableModel {
  const { t } = session;
  const { matrix, lifetime, inSeconds, bypassesMod, leavesOutThorns } = session.screen;
  const unit = unitOf(session);
  const wear = t.text(inSeconds ? "matrix.perSecond" : "matrix.perUse", { amount: lifetime.amount });
  const chosen =
    session.value("view") === "table" || lifetime.kind !== "finite" ? undefined : Number(session.value("percent"));
  return {
    id: "matrix",
    caption: t.text("matrix.caption"),
    setting: [
      ...describeItem(session),
      !namesWear(session) && wear,
      bypassesMod && t.text("bypassesMod"),
      leavesOutThorns && t.text("note.thorns_wear"),
    ]
      .filter(Boolean)
      .join(" · "),
    columns: [
      { label: t.text("matrix.percent") },
      spreadColumn(t, unit, t.text("matrix.life", { unit })),
      spreadColumn(t, t.text("matrix.enchanted", { level: t.level(matrix[0]?.unbreaking ?? 0) })),
      { label: t.text("matrix.multiplier"), split: [t.text("matrix.multiplier")] },
      { label: t.text("matrix.base") },
      { label: t.text("matrix.remainder") },
      { label: t.text(inSeconds ? "matrix.wearSeconds" : "matrix.wear"), words: true },
      { label: t.text("matrix.expected") },
    ],
    rows: (language) =>
      matrix.map(({ odds, plain, enchanted }) => ({
        current: odds.percent === chosen,
        cells: [
          language.percent(odds.percent / 100),
          spreadCell(language, plain),
          spreadCell(language, enchanted),
          { text: `${language.fixed(odds.multiplier, 2)}×`, split: [language.fixed(odds.multiplier, 2)] },
          language.number(odds.base),
          language.number(odds.remainder),
          wearText(language, odds),
          odds.expectedWear < 0.1
            ? language.format(odds.expectedWear, { maximumSignificantDigits: 2 })
            : language.fixed(odds.expectedWear, 2),
        ],
      })),
  };
}
