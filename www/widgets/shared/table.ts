import { html, nothing, type TemplateResult } from "lit-html";
import type { Translator } from "../../locales/translator.ts";
import type { Screen } from "./calculator.ts";
import { fold, lazily } from "./section.ts";
import type { Session } from "./session.ts";
import type { Picture, TableColumn, TableModel, TableRow } from "./table-model.ts";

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
