import type { TemplateResult } from "lit-html";
import type { Painters } from "../../charts/pictures.ts";
import type { Table } from "../../generated/types.ts";
import type { Translator } from "../../locales/translator.ts";

export interface TableColumn {
  label: string;
  /** Whether it holds words and not figures. */
  words?: boolean;
  /** The columns that it becomes in a spreadsheet, which needs each number alone. */
  split?: string[];
  sort?: { direction: "ascending" | "descending" | undefined; choose(): void };
}

/** A cell of a column that is split has a text for each part. */
export type Cell = string | { text: string; split: string[] };

export function cellText(cell: Cell): string {
  return typeof cell === "string" ? cell : cell.text;
}

export interface TableRow {
  cells: Cell[];
  /** Whether it is the row of the reader's own input. */
  current?: boolean;
  /** Drawn before the first cell. */
  icon?: TemplateResult | undefined;
  /** Whether it is bad news, such as a death. */
  isBad?: boolean;
  /** Makes the first cell a button. */
  open?(event: Event): void;
}

/** One table, for the screen and for every export. */
export interface TableModel {
  id: string;
  caption: string;
  /** What else its numbers depend on. Exports put it in the caption. */
  setting?: string | undefined;
  columns: TableColumn[];
  /** A function of the translator, since CSV takes its figures without thousands separators. */
  rows(t: Translator): TableRow[];
  /** Whether it shows its first rows alone, until the reader asks for all. */
  long?: boolean;
  /** Whether each row becomes a card in a narrow widget. Otherwise the rows' names stay in sight as it scrolls. */
  cards?: boolean;
}

/** A picture that can be saved as SVG or PNG. */
export interface Picture {
  id: string;
  draw(painters: Painters): TemplateResult | Promise<TemplateResult>;
}

export function plainTable({ caption, setting, columns, rows }: TableModel, t: Translator): Table {
  return {
    caption: setting ? `${caption} · ${setting}` : caption,
    columns: columns.map(({ label, words }, place) => ({ label, numeric: place > 0 && !words })),
    rows: rows(t).map(({ cells }) => cells.map(cellText)),
    decimalComma: t.decimalComma,
  };
}

/** Saving a picture in a file type, or handing it to the system's sheet. */
export type PictureErrand = "png" | "svg" | "send";
