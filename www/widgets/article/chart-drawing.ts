// Fetched only for a chart. It imports nothing else of this folder, so that the other views still come in one file.

import { html, nothing, render, type TemplateResult } from "lit-html";
import { plotWithReadout } from "../../charts/readout.ts";
import { BAR_HEIGHT, barsOf } from "../../charts/series/bars.ts";
import { linesOf } from "../../charts/series/lines.ts";
import { legendOf } from "../../charts/series/looks.ts";
import type { Series, SeriesChart } from "../../charts/series/model.ts";
import { seriesPicture } from "../../charts/series/picture.ts";
import type { Tool } from "../../generated/types.ts";
import type { ArticleView } from "../shared/calculator.ts";
import { exportMenu } from "../shared/export-menu.ts";
import { fold } from "../shared/section.ts";
import type { Session } from "../shared/session.ts";
import { fullPageLink } from "../shared/shell.ts";
import type { Picture, TableModel } from "../shared/table-model.ts";

export { default as chartStyles } from "./chart.css";

/** The `detail` of `armorlab-picture`, by which a chart offers the builder its PNG. It is not public. */
export type PictureOffer = () => Promise<Blob>;

/** The width of a plot on the narrowest phones. */
const NARROWEST_PLOT = 230;

function figureInWords({ label, points }: Series, place: number): string {
  return [label, points[place]?.text].filter(Boolean).join(": ");
}

/** Set as a property, since a strict Content Security Policy refuses a `style` attribute. */
function marginStyle({ left, right }: { left: number; right: number }): string {
  return `--left:${left}px;--right:${right}px`;
}

function legend(chart: SeriesChart): unknown {
  const entries = legendOf(chart).map(
    ({ label, sample }) => html`<li><svg width="24" height="14" aria-hidden="true">${sample}</svg>${label}</li>`,
  );
  const heading = chart.seriesLabel ? html`<li><b>${chart.seriesLabel}</b></li>` : nothing;
  return entries.length > 0 ? html`<ul class="series">${heading}${entries}</ul>` : nothing;
}

function barChart(chart: SeriesChart): () => TemplateResult {
  const { margins, draw } = barsOf(chart);
  const group = (name: string, place: number): TemplateResult => {
    const bar = (series: Series, index: number): TemplateResult => {
      const point = series.points[place];
      return html`<svg height=${BAR_HEIGHT} role="img" aria-label=${figureInWords(series, place)}>${point && draw(point, index)}</svg>`;
    };
    return html`<dt dir="auto">${name}</dt><dd>${chart.series.map(bar)}</dd>`;
  };
  const drawing = html`<dl class="bar-chart ${chart.series.length > 1 ? "grouped" : ""}" .style=${marginStyle(margins)}>${chart.places.map(group)}</dl>`;
  return () => drawing;
}

function lineChart<T extends Tool>(session: Session<T>, chart: SeriesChart, xs: number[]): () => TemplateResult {
  const { margins, lefts, draw } = linesOf(chart, xs, NARROWEST_PLOT);
  const reading = (place: number): string =>
    [`${chart.axisLabel}: ${chart.places[place]}`, ...chart.series.map((series) => figureInWords(series, place))].join(
      " · ",
    );
  return () => html`<div class="line-chart" .style=${marginStyle(margins)}>
    ${plotWithReadout(session, { id: "sweep", title: chart.title, lefts, reading }, draw)}
    <p class="axis-label" aria-hidden="true">${chart.axisLabel}</p></div>`;
}

/** `drawTable` is called when the reader first asks for the table. */
export function chartDrawing<T extends Tool>(
  session: Session<T>,
  chart: SeriesChart,
  model: TableModel,
  drawTable: () => HTMLTableElement,
): ArticleView["draw"] {
  const { t } = session;
  const picture: Picture = { id: model.id, draw: (painters) => seriesPicture(painters, chart, t) };
  const offer: PictureOffer = async () =>
    (await import("../../charts/save.ts")).pictureFile(picture, "png", session.around.site.address);
  const drawing = chart.xs ? lineChart(session, chart, chart.xs) : barChart(chart);
  let table: HTMLTableElement | undefined;
  const figures = (): TemplateResult => {
    table ??= drawTable();
    return html`<div class="sweep-scroller" tabindex="0" role="group" aria-label=${model.caption}>${table}</div>`;
  };
  const whole = (): TemplateResult =>
    html`<div class="root sweep-chart" lang=${t.language} dir=${t.direction}>
      <figure><figcaption class="caption">${chart.title} <small>${chart.setting}</small></figcaption>${legend(chart)}${drawing()}</figure>
      ${chart.notes.map((note) => html`<p class="hint">${note}</p>`)}
      <div class="tools">${fold(session, { id: "chart-table", title: t.text("showTable"), look: "minor" }, figures)}
        ${exportMenu(session, model, picture)}${fullPageLink(session)}</div></div>`;
  return (root, holder) => {
    render(whole(), holder);
    root.host.dispatchEvent(new CustomEvent("armorlab-picture", { detail: offer }));
  };
}
