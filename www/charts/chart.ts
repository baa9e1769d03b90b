import { html, nothing, type TemplateResult } from "lit-html";
import type { Tool } from "../generated/types.ts";
import { exportMenu } from "../widgets/shared/export-menu.ts";
import { fold } from "../widgets/shared/section.ts";
import type { Session } from "../widgets/shared/session.ts";
import { bareTable, caption } from "../widgets/shared/table.ts";
import type { TableModel } from "../widgets/shared/table-model.ts";
import { type Chart, horizontal, plot, swatch } from "./plot.ts";
import { plotWithReadout } from "./readout.ts";

function tableOf({ id, title, setting, x, y, xs, lines }: Chart): TableModel {
  return {
    id,
    caption: title,
    setting,
    columns: [{ label: x.label, ...(x.split && { split: x.split.labels }) }, ...lines.map(({ label }) => ({ label }))],
    rows: (t) =>
      xs.map((xValue, index) => {
        const values = lines.map((line) => line.values[index] ?? null);
        const text = x.format(xValue, t);
        const first = x.split ? { text, split: x.split.values(xValue).map((end) => t.number(end)) } : text;
        return { cells: [first, ...values.map((value) => (value === null ? "–" : y.format(value, t)))] };
      }),
  };
}

/** A chart with its read-out, its table and its exports, all from the same numbers. */
export function chart<T extends Tool>(session: Session<T>, model: Chart): TemplateResult {
  const { t } = session;
  const { id, title, x, y, xs, lines } = model;
  const reading = (index: number): string => {
    const values = lines.flatMap(({ label, values: all }) => {
      const value = all[index] ?? null;
      return value === null ? [] : [`${label}: ${y.format(value, t)}`];
    });
    return [`${x.label}: ${x.format(xs[index] ?? 0, t)}`, ...values].join(" · ");
  };
  const legend = lines.map(
    (line, index) =>
      html`<li><svg width="24" height="10" aria-hidden="true">${swatch(line, index)}</svg>${line.label}</li>`,
  );
  const rows = tableOf(model);
  return html`<div class="figure" id="chart-${id}">
    ${caption(title, model.setting)}
    ${lines.length > 1 ? html`<ul class="legend">${legend}</ul>` : nothing}
    ${plotWithReadout(session, { id, title, lefts: xs.map(horizontal(model).at), reading }, (place) => plot(model, t, place))}
    <div class="tools">
      ${fold(session, { id: `table-${id}`, title: t.text("showTable"), look: "minor" }, () => bareTable(t, rows, false))}
      ${exportMenu(session, rows, { id, draw: (painters) => painters.chartPicture(model, t) })}
    </div>
  </div>`;
}
