import { html, nothing, render, type TemplateResult } from "lit-html";
import type { Sheet, Tool } from "../../generated/types.ts";
import { adoptStyles, dropStyles } from "../../loader/adopt-styles.ts";
import type { Translator } from "../../locales/translator.ts";
import type { ArticleView } from "../shared/calculator.ts";
import { exportMenu } from "../shared/export-menu.ts";
import type { Session } from "../shared/session.ts";
import { fullPageLink } from "../shared/shell.ts";
import { cellText, type TableModel } from "../shared/table-model.ts";
import { footnotes, legends, sheetModel } from "./sheet-model.ts";
import type { Source } from "./source.ts";
import styles from "./table.css";
import { inputsLine } from "./words.ts";

const SLOT = "armorlab-table";

/** Built by hand, since it may stand in the page itself, where only inline styles of ours reach. */
function wikiTable(t: Translator, { caption, columns, rows }: TableModel): HTMLTableElement {
  const table = Object.assign(document.createElement("table"), { className: "wikitable", lang: t.language });
  const heading = (scope: string, textContent: string): HTMLElement =>
    Object.assign(document.createElement("th"), { scope, textContent });
  table.createCaption().textContent = caption;
  table.style.margin = "0";
  table
    .createTHead()
    .insertRow()
    .append(...columns.map(({ label }) => heading("col", label)));
  const body = table.createTBody();
  for (const { cells } of rows(t)) {
    const [name = "", ...figures] = cells.map(cellText);
    const row = body.insertRow();
    row.append(heading("row", name));
    for (const textContent of figures) {
      const { style } = Object.assign(row.insertCell(), { textContent });
      Object.assign(style, { textAlign: "right", whiteSpace: "nowrap" });
    }
  }
  return table;
}

export function tableView<T extends Tool>(source: Source<T>, session: Session<T>, sheet: Sheet): ArticleView {
  const { t } = session;
  const smallPrint = [source.assumptions?.(session) ?? "", ...legends(session, sheet)].filter(Boolean);
  const notes = footnotes(session, sheet);
  const model = sheetModel(session, sheet, smallPrint);
  let table: HTMLTableElement | undefined;
  const whole = (shown: unknown): TemplateResult =>
    html`<div class="sweep" lang=${t.language} dir=${t.direction}>
      <div class="sweep-scroller" tabindex="0" role="group" aria-label=${model.caption}>${shown}</div>
      <div class="root"><p class="hint">${inputsLine(session, sheet)}</p>
        ${smallPrint.length > 0 ? html`<p class="hint">${smallPrint.join(" ")}</p>` : nothing}
        ${notes.map((note) => html`<p class="hint">${note}</p>`)}
        <div class="tools">${exportMenu(session, model)}${fullPageLink(session)}</div></div></div>`;
  return {
    isValid: true,
    summary: `${model.caption} · ${model.setting}`,
    table: model,
    draw: (root, holder) => {
      adoptStyles(root, styles);
      table ??= wikiTable(t, model);
      // A wiki's skin styles its tables, and reaches no shadow root.
      const isInWiki = root.host.closest(".mw-parser-output") !== null;
      if (isInWiki && !table.parentNode) root.host.append(Object.assign(table, { slot: SLOT }));
      render(whole(isInWiki ? html`<slot name=${SLOT}></slot>` : table), holder);
    },
    remove: (root) => {
      if (table?.slot) table.remove();
      dropStyles(root, styles);
    },
  };
}
