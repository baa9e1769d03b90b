// The chart as a file that stands alone, with all that is said around it.

import { svg, type TemplateResult } from "lit-html";
import type { Translator } from "../../locales/translator.ts";
import type { Painters } from "../pictures.ts";
import { BAR_HEIGHT, barsOf } from "./bars.ts";
import { linesOf } from "./lines.ts";
import { legendOf } from "./looks.ts";
import { roomFor, type SeriesChart } from "./model.ts";

const WIDTH = 720;
const PLOT_HEIGHT = 300;
const WIDEST_NAME = 240;
const [INK, PALE] = ["#1a2230", "#5a6575"];

/** The painters are fetched only when a picture is saved. */
export function seriesPicture({ Column, MARGIN, maker }: Painters, chart: SeriesChart, t: Translator): TemplateResult {
  const page = new Column(t, WIDTH);
  const inner = WIDTH - 2 * MARGIN;

  /** Sets a name that may wrap, and gives its height. */
  const setName = (text: string, left: number, width: number): number => {
    const cell = new Column(t, width + 2 * MARGIN);
    cell.write(text, 13, INK);
    page.parts.push(svg`<g transform="translate(${left - MARGIN} ${page.top - MARGIN})">${cell.parts}</g>`);
    return cell.top - MARGIN;
  };
  const setLegend = (): void => {
    const entries = legendOf(chart);
    const step = Math.min(WIDEST_NAME, roomFor(entries.map(({ label }) => label)) + 56);
    while (entries.length > 0) {
      const heights = entries.splice(0, Math.floor(inner / step)).map(({ label, sample }, place) => {
        page.parts.push(svg`<g transform="translate(${MARGIN + place * step} ${page.top + 1})">${sample}</g>`);
        return setName(label, MARGIN + place * step + 28, step - 34);
      });
      page.top += Math.max(...heights);
    }
  };
  const setLines = (xs: number[]): void => {
    const { margins, draw } = linesOf(chart, xs, inner - 100);
    const width = inner - margins.left - margins.right;
    page.parts.push(svg`<svg x=${MARGIN + margins.left} y=${page.top + 22} width=${width} height=${PLOT_HEIGHT} overflow="visible">${draw()}
      <text x="50%" y="100%" dy="40" text-anchor="middle" font-size="13" font-weight="600" fill=${INK}>${chart.axisLabel}</text></svg>`);
    page.top += PLOT_HEIGHT + 76;
  };
  const setBars = (): void => {
    const { margins, draw } = barsOf(chart);
    const names = Math.min(WIDEST_NAME, roomFor(chart.places) + 24);
    const [left, width] = [MARGIN + names + margins.left, inner - names - margins.left - margins.right];
    page.top += 6;
    for (const [place, name] of chart.places.entries()) {
      const bars = chart.series.flatMap(({ points }) => points[place] ?? []).map(draw);
      for (const [series, bar] of bars.entries())
        page.parts.push(
          svg`<svg x=${left} y=${page.top + series * BAR_HEIGHT} width=${width} height=${BAR_HEIGHT} overflow="visible">${bar}</svg>`,
        );
      page.top += Math.max(setName(name, MARGIN, names - 6), bars.length * BAR_HEIGHT + (bars.length > 1 ? 12 : 0));
    }
    page.top += 6;
  };

  page.write(chart.title, 18, INK, 700);
  if (chart.setting) page.write(chart.setting, 13, PALE);
  if (chart.seriesLabel) page.write(chart.seriesLabel, 13, INK, 600);
  setLegend();
  if (chart.xs) setLines(chart.xs);
  else setBars();
  for (const note of chart.notes) page.write(note, 12, PALE);
  page.write(maker, 11, PALE);
  return page.picture(chart.title, (height) => svg`<rect width=${WIDTH} height=${height} fill="#fff" />`);
}
