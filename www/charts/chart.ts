import { html, nothing, type TemplateResult } from "lit-html";
import { live } from "lit-html/directives/live.js";
import type { Tool } from "../generated/types.ts";
import { exportMenu } from "../widgets/shared/export-menu.ts";
import { targetOf } from "../widgets/shared/fields.ts";
import type { Kept } from "../widgets/shared/kept.ts";
import { fold } from "../widgets/shared/section.ts";
import type { Session } from "../widgets/shared/session.ts";
import { bareTable, caption } from "../widgets/shared/table.ts";
import type { TableModel } from "../widgets/shared/table-model.ts";
import { type Chart, horizontal, plot, swatch } from "./plot.ts";

/** For each chart, the place that is pointed at. */
const POINTED: Kept<Record<string, number>> = { initial: {} };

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
  const pointed = session.kept(POINTED)[id];
  const place = pointed === undefined ? undefined : Math.min(pointed, xs.length - 1);
  const reading = (index: number): string => {
    const values = lines.flatMap(({ label, values: all }) => {
      const value = all[index] ?? null;
      return value === null ? [] : [`${label}: ${y.format(value, t)}`];
    });
    return [`${x.label}: ${x.format(xs[index] ?? 0, t)}`, ...values].join(" · ");
  };
  const point = (event: PointerEvent): void => {
    const box = targetOf(event).getBoundingClientRect();
    const { at } = horizontal(model);
    const gaps = xs.map((xValue) => Math.abs(at(xValue) - ((event.clientX - box.left) / box.width) * 100));
    const nearest = gaps.indexOf(Math.min(...gaps));
    if (nearest !== pointed) session.keep(POINTED, { [id]: nearest });
  };
  const slide = (event: Event): void => session.keep(POINTED, { [id]: Number(targetOf(event).value) });
  const legend = lines.map(
    (line, index) =>
      html`<li><svg width="24" height="10" aria-hidden="true">${swatch(line, index)}</svg>${line.label}</li>`,
  );
  const rows = tableOf(model);
  return html`<div class="figure" id="chart-${id}">
    ${caption(title, model.setting)}
    ${lines.length > 1 ? html`<ul class="legend">${legend}</ul>` : nothing}
    <div class="plot">
      <svg aria-hidden="true">${plot(model, t, place)}</svg>
      <input type="range" min="0" max=${xs.length - 1} .value=${live(String(place ?? 0))} aria-label=${title}
        aria-valuetext=${reading(place ?? 0)} @input=${slide} @focus=${slide} @pointermove=${point} />
    </div>
    <p class="readout hint" aria-hidden="true">${place === undefined ? t.text("chartHint") : reading(place)}</p>
    <div class="tools">
      ${fold(session, { id: `table-${id}`, title: t.text("showTable"), look: "minor" }, () => bareTable(t, rows, false))}
      ${exportMenu(session, rows, { id, draw: (painters) => painters.chartPicture(model, t) })}
    </div>
  </div>`;
}
