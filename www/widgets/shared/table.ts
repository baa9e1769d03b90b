import { html, nothing, type TemplateResult } from "lit-html";
import type { Table } from "../../generated/types.ts";
import type { Translator } from "../../locales/translator.ts";
import type { Screen } from "./calculator.ts";
import { fold, lazily } from "./section.ts";
import type { Session } from "./session.ts";

export interface TableColumn {
  label: string;
  /** Whether it holds words and not figures. */
  words?: boolean;
  sort?: { direction: "ascending" | "descending" | undefined; choose(): void };
}

export interface TableRow {
  cells: string[];
  /** Whether it is the row of the reader's own input. */
  current?: boolean;
  /** Drawn before the first cell. */
  icon?: TemplateResult;
}

/** One table, for the screen and for every export. */
export interface TableModel {
  id: string;
  caption: string;
  columns: TableColumn[];
  /** A function of the translator, since CSV takes its figures without thousands separators. */
  rows(t: Translator): TableRow[];
  /** Whether a long table scrolls inside a box. */
  long?: boolean;
}

/** A picture that can be saved as SVG or PNG. */
export interface Picture {
  id: string;
  draw(painters: typeof import("../../charts/pictures.ts")): TemplateResult;
}

export function plainTable({ caption, columns, rows }: TableModel, t: Translator): Table {
  return {
    caption,
    columns: columns.map(({ label, words }, place) => ({ label, numeric: place > 0 && !words })),
    rows: rows(t).map(({ cells }) => cells),
    decimalComma: t.decimalComma,
  };
}

export function bareTable(t: Translator, model: TableModel, showCaption = true): TemplateResult {
  const kind = (place: number): string | typeof nothing =>
    place === 0 || model.columns[place]?.words ? "words" : nothing;
  const heading = ({ label, sort }: TableColumn, place: number): TemplateResult =>
    html`<th scope="col" class=${kind(place)} aria-sort=${sort?.direction ?? nothing}
      >${sort ? html`<button type="button" @click=${sort.choose}>${label}</button>` : label}</th>`;
  const row = ({ cells: [first, ...rest], current, icon }: TableRow): TemplateResult =>
    html`<tr aria-current=${current ? "true" : nothing}><th scope="row" class="words">${icon}${first}</th>${rest.map(
      (cell, place) => html`<td class=${kind(place + 1)}>${cell}</td>`,
    )}</tr>`;
  // The caption stands outside the box that scrolls, so that it wraps on a phone.
  return html`${showCaption ? html`<p class="caption">${model.caption}</p>` : nothing}
    <div class="scroller ${model.long ? "long" : ""}" tabindex="0" role="group" aria-label=${model.caption}>
      <table aria-label=${model.caption}><thead><tr>${model.columns.map(heading)}</tr></thead><tbody>${model.rows(t).map(row)}</tbody></table>
    </div>`;
}

export function exportMenu<S extends Screen>(
  session: Session<S>,
  model: TableModel,
  picture?: Picture,
): TemplateResult {
  return fold(session, { id: `export-${model.id}`, title: session.t.text("export"), look: "minor" }, () =>
    lazily(
      session,
      () => import("./export-panel.ts"),
      "export",
      (module) => module.exportPanel(session, model, picture),
    ),
  );
}

/** A table with its caption and its export menu. */
export function table<S extends Screen>(session: Session<S>, model: TableModel): TemplateResult {
  return html`<div class="figure">${bareTable(session.t, model)}<div class="tools">${exportMenu(session, model)}</div></div>`;
}
