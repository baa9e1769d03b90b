import { html, nothing, type TemplateResult } from "lit-html";
import type { Tool } from "../../generated/types.ts";
import type { Translator } from "../../locales/translator.ts";
import { exportMenu } from "./export-menu.ts";
import type { Kept } from "./kept.ts";
import type { Session } from "./session.ts";
import { type Cell, cellText, type TableColumn, type TableModel, type TableRow } from "./table-model.ts";

const SHOWN_WHOLE: Kept<Record<string, boolean>> = { initial: {} };

export function caption(title: string, setting?: string): TemplateResult {
  return html`<p class="caption">${title}${setting ? html` <small>${setting}</small>` : nothing}</p>`;
}

export function bareTable(t: Translator, model: TableModel, showCaption = true): TemplateResult {
  const kind = (place: number): string | typeof nothing =>
    place === 0 || model.columns[place]?.words ? "words" : nothing;
  const heading = ({ label, sort }: TableColumn, place: number): TemplateResult =>
    html`<th scope="col" class=${kind(place)} aria-sort=${sort?.direction ?? nothing}
      >${sort ? html`<button type="button" @click=${sort.choose}>${label}</button>` : label}</th>`;
  const cell = (content: Cell, place: number): TemplateResult =>
    html`<td class=${kind(place + 1)} data-label=${model.cards ? model.columns[place + 1]?.label : nothing}>${cellText(content)}</td>`;
  const row = ({ cells: [first = "", ...rest], current, icon, isBad, open }: TableRow): TemplateResult =>
    html`<tr aria-current=${current ? "true" : nothing} class=${isBad ? "bad" : nothing}><th scope="row" class="words">${
      open ? html`<button type="button" @click=${open}>${icon}${cellText(first)}</button>` : [icon, cellText(first)]
    }</th>${rest.map(cell)}</tr>`;
  // The caption stands outside the box that scrolls, so that it wraps on a phone.
  return html`${showCaption ? caption(model.caption, model.setting) : nothing}
    <div class="scroller${model.long ? " cut" : ""}${model.cards ? " as-cards" : ""}" tabindex="0" role="group" aria-label=${model.caption}>
      <table aria-label=${model.caption}><thead><tr>${model.columns.map(heading)}</tr></thead><tbody>${model.rows(t).map(row)}</tbody></table>
    </div>`;
}

/** A table with its caption and its export menu. */
export function table<T extends Tool>(session: Session<T>, model: TableModel): TemplateResult {
  const { t } = session;
  const isWhole = session.kept(SHOWN_WHOLE)[model.id] ?? false;
  const toggle = (): TemplateResult =>
    html`<button type="button" @click=${() => session.keep(SHOWN_WHOLE, { [model.id]: !isWhole })}>${t.text(isWhole ? "showFewer" : "showAll")}</button>`;
  return html`<div class="figure">${bareTable(t, { ...model, long: Boolean(model.long) && !isWhole })}
    <div class="tools">${model.long ? toggle() : nothing}${exportMenu(session, model)}</div></div>`;
}
