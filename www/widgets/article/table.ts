import { html, render, type TemplateResult } from "lit-html";
import type { Axis, Sheet, Tool } from "../../generated/types.ts";
import { adoptStyles, dropStyles } from "../../loader/adopt-styles.ts";
import type { ArticleView } from "../shared/calculator.ts";
import { exportMenu } from "../shared/export-menu.ts";
import type { Session } from "../shared/session.ts";
import { fullPageLink } from "../shared/shell.ts";
import { cellText, type TableModel } from "../shared/table-model.ts";
import { cautionsOf, footnotes, labelOf, legends, sheetModel } from "./sheet-model.ts";
import type { Source } from "./source.ts";
import styles from "./table.css";
import { inputsLine, valueText } from "./words.ts";

const SLOT = "armorlab-table";

/** A row's name gets room for this many letters before it wraps. */
const LONG_NAME = 16;

function heading(scope: string, textContent: string, spans = {}): HTMLElement {
  const cell = Object.assign(document.createElement("th"), { scope, textContent, ...spans });
  if (scope === "row") cell.style.minWidth = `${Math.min(textContent.length, LONG_NAME) / 2}em`;
  // In sight, even if the table must scroll.
  if (scope === "colgroup") cell.style.textAlign = "start";
  return cell;
}

/** The columns' parameter stands once, above its values. */
function headings<T extends Tool>(session: Session<T>, { columns }: TableModel, axis?: Axis): HTMLElement[][] {
  const [corner = "", ...labels] = columns.map(({ label }) => label);
  if (!axis) return [[corner, ...labels].map((label) => heading("col", label))];
  return [
    [heading("col", corner, { rowSpan: 2 }), heading("colgroup", labelOf(session, axis), { colSpan: labels.length })],
    axis.values.map((value) => heading("col", valueText(session.t, axis.field, value))),
  ];
}

/** Built by hand, since it may stand in the page itself, where only inline styles of ours reach. */
export function wikiTable<T extends Tool>(session: Session<T>, model: TableModel, sheet: Sheet): HTMLTableElement {
  const { t } = session;
  const { caption, rows } = model;
  const table = Object.assign(document.createElement("table"), { className: "wikitable", lang: t.language });
  const line = (textContent: string, style: string): HTMLElement => {
    const element = Object.assign(document.createElement("div"), { textContent });
    element.style.cssText = `position:sticky;inset-inline-start:0;max-width:min(46em,80vw);text-align:start;${style}`;
    return element;
  };
  table.createCaption().append(line(caption, ""), line(inputsLine(session, sheet), "font-size:.87em;font-weight:400"));
  table.style.margin = "0";
  const head = table.createTHead();
  for (const cells of headings(session, model, sheet.axes[1])) head.insertRow().append(...cells);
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

/** A sheet's table, the paragraphs that stand under it, and what its view reports however it is drawn. */
export function annotatedTable<T extends Tool>(
  source: Source<T>,
  session: Session<T>,
  sheet: Sheet,
): { model: TableModel; paragraphs: string[]; report: Omit<ArticleView, "draw" | "remove"> } {
  const smallPrint = [source.assumptions?.(session) ?? "", ...legends(session, sheet)].filter(Boolean);
  const notes = footnotes(session, sheet);
  const model = sheetModel(session, sheet, [...smallPrint, ...notes]);
  const summary = `${model.caption} · ${model.setting}`;
  return {
    model,
    paragraphs: [smallPrint.join(" "), ...notes].filter(Boolean),
    report: { isValid: true, summary, cautions: cautionsOf(session, sheet), table: model },
  };
}

export function tableView<T extends Tool>(source: Source<T>, session: Session<T>, sheet: Sheet): ArticleView {
  const { t } = session;
  const { model, paragraphs, report } = annotatedTable(source, session, sheet);
  let table: HTMLTableElement | undefined;
  const whole = (shown: unknown): TemplateResult =>
    html`<div class="sweep" lang=${t.language} dir=${t.direction}>
      <div class="sweep-scroller" tabindex="0" role="group" aria-label=${model.caption}>${shown}</div>
      <div class="root">
        ${paragraphs.map((paragraph) => html`<p class="hint">${paragraph}</p>`)}
        <div class="tools">${exportMenu(session, model)}${fullPageLink(session)}</div></div></div>`;
  return {
    ...report,
    draw: (root, holder) => {
      adoptStyles(root, styles);
      table ??= wikiTable(session, model, sheet);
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
