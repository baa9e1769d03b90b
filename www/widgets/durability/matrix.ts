import type { MatrixRow, Spread } from "../../generated/types.ts";
import type { Translator } from "../../locales/translator.ts";
import type { TableModel } from "../shared/table-model.ts";
import type { DurabilitySession } from "./types.ts";

function wearText(t: Translator, { base, remainder, extraChance }: MatrixRow): string {
  const key = remainder === 0 ? "wear.always" : base === 0 ? "wear.sometimes" : "wear.both";
  return t.text(key, { base, chance: t.percent(extraChance, 2) });
}

export function spreadCell(t: Translator, spread: Spread | null): string {
  if (!spread) return "–";
  const deviation = t.number(spread.standardDeviation, spread.standardDeviation < 10 ? 1 : 0);
  return t.number(spread.mean, 1) + (spread.standardDeviation > 0 ? ` ± ${deviation}` : "");
}

export function matrixTable(session: DurabilitySession): TableModel {
  const { t } = session;
  const { matrix, lifetime } = session.screen;
  const item = t.name("item", session.value("item"));
  const chosen =
    session.value("view") === "table" || lifetime.kind !== "finite" ? undefined : Number(session.value("percent"));
  return {
    id: "matrix",
    caption: t.text("matrix.caption", { amount: lifetime.amount, item }),
    columns: [
      { label: t.text("matrix.percent") },
      { label: t.text("matrix.multiplier") },
      { label: t.text("matrix.base") },
      { label: t.text("matrix.remainder") },
      { label: t.text("matrix.wear"), words: true },
      { label: t.text("matrix.expected") },
      { label: t.text("matrix.uses") },
      { label: t.text("matrix.enchanted", { level: t.level(matrix[0]?.unbreaking ?? 0) }) },
    ],
    rows: (own) =>
      matrix.map(({ odds, plain, enchanted }) => ({
        current: odds.percent === chosen,
        cells: [
          own.percent(odds.percent / 100),
          `${own.fixed(odds.multiplier, 2)}×`,
          own.number(odds.base),
          own.number(odds.remainder),
          wearText(own, odds),
          odds.expectedWear < 0.1
            ? own.format(odds.expectedWear, { maximumSignificantDigits: 2 })
            : own.fixed(odds.expectedWear, 2),
          spreadCell(own, plain),
          spreadCell(own, enchanted),
        ],
      })),
  };
}
