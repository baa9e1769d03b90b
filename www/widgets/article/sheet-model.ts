// A finished sweep as a table, for the screen and for every export.

import type { Axis, Finding, Sheet, Tool } from "../../generated/types.ts";
import type { Translator } from "../../locales/translator.ts";
import type { Param } from "../shared/model.ts";
import type { Session } from "../shared/session.ts";
import type { Cell, TableModel } from "../shared/table-model.ts";
import { doubtLines, UNHEEDED_MARK, unheededLines } from "./cautions.ts";
import {
  estimateLegend,
  figureEnds,
  figureText,
  inputsLine,
  NO_FIGURE,
  noteText,
  reasonText,
  showName,
  valueText,
} from "./words.ts";

/** Of the rows or the columns that one note is about. */
const MOST_NAMED = 12;

export function labelOf<T extends Tool>(session: Session<T>, { field }: Axis): string {
  return session.label(field.name as Param<T>);
}

/** A column has no heading above it to say what its value is of. */
function columnLabel<T extends Tool>(session: Session<T>, axis: Axis, value: string): string {
  const { kind, isLevel } = axis.field;
  const text = valueText(session.t, axis.field, value);
  return kind === "choice" ? text : `${labelOf(session, axis)}${isLevel ? "" : ":"} ${text}`;
}

function isRange({ figure }: Finding): boolean {
  return figure?.ends[0] !== figure?.ends[1];
}

export function sheetModel<T extends Tool>(session: Session<T>, sheet: Sheet, smallPrint: string[]): TableModel {
  const { axes, cells } = sheet;
  const [rows, columns] = axes as [Axis, Axis?];
  const [show, name] = [session.value("show"), showName(session)];
  const labels = columns?.values.map((value) => columnLabel(session, columns, value)) ?? [name];
  const hasRanges = cells.some(isRange);
  const cell = (t: Translator, { figure }: Finding): Cell => {
    const text = figureText(t, show, figure);
    return hasRanges ? { text, split: figure ? figureEnds(t, show, figure) : ["", ""] } : text;
  };
  return {
    id: axes.map(({ field }) => field.name).join("-"),
    caption: `${name}: ${axes.map((axis) => labelOf(session, axis)).join(" × ")}${sheet.unheeded.length > 0 ? UNHEEDED_MARK : ""}`,
    setting: [inputsLine(session, sheet), ...smallPrint].filter(Boolean).join(" · "),
    columns: [
      { label: labelOf(session, rows) },
      ...labels.map((label) => ({ label, ...(hasRanges && { split: [`${label} ≥`, `${label} ≤`] }) })),
    ],
    rows: (t) =>
      rows.values.map((value, row) => ({
        cells: [
          valueText(t, rows.field, value),
          ...cells.slice(row * labels.length, (row + 1) * labels.length).map((finding) => cell(t, finding)),
        ],
      })),
  };
}

/** Each note once, after the names of the rows and the columns that it is about. */
export function footnotes<T extends Tool>(session: Session<T>, { axes, cells, unheeded }: Sheet): string[] {
  const { t } = session;
  const width = axes[1]?.values.length ?? 1;
  const placed = cells.map((cell, place) => ({ ...cell, places: [Math.floor(place / width), place % width] }));
  const footnote = (some: typeof placed, among: typeof placed, text: string): string => {
    const about = axes.flatMap((axis, side) => {
      const placesOf = (placedCells: typeof placed): number[] => [
        ...new Set(placedCells.map(({ places }) => places[side] ?? 0)),
      ];
      const places = placesOf(some);
      if (places.length === placesOf(among).length) return [];
      const [first = "", ...others] = places.slice(0, MOST_NAMED).map((place) => axis.values[place] ?? "");
      const names = [columnLabel(session, axis, first), ...others.map((value) => valueText(t, axis.field, value))];
      return [names.join(", ") + (places.length > MOST_NAMED ? "…" : "")];
    });
    return (about.length > 0 ? `${about.join(" · ")}: ` : "") + text;
  };
  const noFigure = (isMeant: (cell: Finding) => boolean, text: string): string =>
    `${NO_FIGURE} ${footnote(placed.filter(isMeant), placed, text)}`;
  const answered = placed.filter(({ lacks }) => !lacks);
  const notes = [...new Set(answered.flatMap((cell) => cell.notes))];
  const lacking = [...new Set(cells.flatMap(({ lacks }) => lacks ?? []))];
  const labelUnlessAnAxis = (name: string): string =>
    axes.some(({ field }) => field.name === name) ? "" : `${session.label(name as Param<T>)}. `;
  const whyNone = ({ reason }: Finding): string => (reason ? reasonText(t, reason) : "");
  const reasons = [...new Set(cells.map(whyNone))].filter(Boolean);
  return [
    ...unheededLines(session, unheeded).map((line) => `${UNHEEDED_MARK} ${line}`),
    ...doubtLines(session, axes),
    ...notes.map((note) =>
      footnote(
        answered.filter((cell) => cell.notes.includes(note)),
        answered,
        noteText(t, note),
      ),
    ),
    ...lacking.map((name) => noFigure(({ lacks }) => lacks === name, labelUnlessAnAxis(name) + t.text("lacks"))),
    ...reasons.map((reason) => noFigure((cell) => whyNone(cell) === reason, reason)),
  ];
}

/** Whether every row is as the first, or every column. */
function isIdle({ axes, cells }: Sheet, side: number): boolean {
  const width = axes[1]?.values.length ?? 1;
  const first = (place: number): number => (side === 0 ? place % width : place - (place % width));
  const isAsFirst = ({ figure }: Finding, place: number): boolean =>
    String(figure?.ends) === String(cells[first(place)]?.figure?.ends);
  return Number(axes[side]?.values.length) > 1 && cells.every(isAsFirst);
}

/** What the signs in the cells mean, and which axis changes nothing. */
export function legends<T extends Tool>(session: Session<T>, sheet: Sheet): string[] {
  const { t } = session;
  const idle = sheet.axes.filter(({ field }, side) => field.setAsideBy || isIdle(sheet, side));
  return [
    ...idle.map((axis) => t.text("axis.idle", { name: labelOf(session, axis) })),
    estimateLegend(t, sheet),
  ].filter(Boolean);
}

/** What the command tells a table's author. */
export function cautionsOf<T extends Tool>(session: Session<T>, { unheeded, axes }: Sheet): string[] {
  return [...unheededLines(session, unheeded), ...doubtLines(session, axes)];
}
