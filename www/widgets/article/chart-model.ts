// A finished sweep as a chart. Its texts are those of its table, so that the two cannot disagree.

import type { Series, SeriesChart } from "../../charts/series/model.ts";
import type { Axis, Sheet, Tool } from "../../generated/types.ts";
import type { Session } from "../shared/session.ts";
import { cellText, type TableModel } from "../shared/table-model.ts";
import { BOUND_MARKS } from "../shared/words.ts";
import { labelOf } from "./sheet-model.ts";
import { figureText, inputsLine, valueText } from "./words.ts";

/** A tick from here up is shortened, as in 2M. */
const LONG_NUMBER = 1e6;

export function chartModel<T extends Tool>(
  session: Session<T>,
  sheet: Sheet,
  table: TableModel,
  notes: string[],
): SeriesChart {
  const { t } = session;
  const [rows, columns] = sheet.axes as [Axis, Axis?];
  const texts = table.rows(t).map(({ cells }) => cells.map(cellText));
  const hasLines = rows.field.kind === "number" && rows.values.length > 1;
  const numberOf = (row: number): number => Number(rows.values[row]);
  const order = [...rows.values.keys()];
  if (hasLines) order.sort((one, other) => numberOf(one) - numberOf(other));
  const labels = columns?.values.map((value) => valueText(t, columns.field, value)) ?? [""];
  const series = (label: string, column: number): Series => ({
    label,
    points: order.map((row) => {
      const figure = sheet.cells[row * labels.length + column]?.figure;
      return {
        text: texts[row]?.[column + 1] ?? "",
        ends: figure ? [figure.ends[0] ?? Infinity, figure.ends[1] ?? Infinity] : undefined,
        sign: BOUND_MARKS[figure?.bound ?? "exact"].trim(),
      };
    }),
  });
  const shortened = (value: number): string | undefined =>
    value < LONG_NUMBER ? undefined : t.format(value, { notation: "compact", maximumSignificantDigits: 7 });
  return {
    title: table.caption,
    setting: inputsLine(session, sheet),
    notes,
    axisLabel: labelOf(session, rows),
    places: order.map((row) => texts[row]?.[0] ?? ""),
    xs: hasLines ? order.map(numberOf) : undefined,
    seriesLabel: columns ? labelOf(session, columns) : "",
    series: labels.map(series),
    // Twelve digits drop what adding up steps of 0.1 leaves over.
    xTick: (value) => shortened(value) ?? valueText(t, rows.field, value.toPrecision(12)),
    yTick: (value) =>
      shortened(value) ??
      figureText(t, session.value("show"), { ends: [value, value], bound: "exact", decimals: 2, edge: 0 }),
  };
}
