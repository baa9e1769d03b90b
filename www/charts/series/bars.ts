// Bars that lie flat, each with its figure at its end. They are drawn in percents of a box that has no margins.

import { nothing, type SVGTemplateResult, svg } from "lit-html";
import { lookOf, marker } from "./looks.ts";
import { allPoints, finiteValues, isEndless, type Point, roomFor, type SeriesChart } from "./model.ts";

export const BAR_HEIGHT = 18;
/** Where the longest bar ends if some other has no end, so that the two never look alike. */
const FINITE_PART = 80;

export interface Bars {
  /** The pixels that markers need before the box, and figures after it. */
  margins: { left: number; right: number };
  draw(point: Point, series: number): SVGTemplateResult;
}

export function barsOf(chart: SeriesChart): Bars {
  const [points, values] = [allPoints(chart), finiteValues(chart)];
  const [low, high] = [Math.min(...values), Math.max(...values)];
  const longest = points.some(isEndless) ? FINITE_PART : 100;
  const at = (value: number): number => (value === Infinity ? 100 : ((value - low) / (high - low || 1)) * longest);

  const draw = (point: Point, series: number): SVGTemplateResult => {
    const look = lookOf(series);
    const [least, most] = point.ends ?? [0, 0];
    const stretch = (from: number, to: number, opacity: number, dashes = "none"): unknown =>
      from === to
        ? nothing
        : svg`<rect x="${at(Math.min(from, to))}%" width="${Math.abs(at(to) - at(from))}%" y="3" height="12" rx="1.5"
          fill=${look.colour} fill-opacity=${opacity} stroke=${look.colour} stroke-dasharray=${dashes} />`;
    // What is sure is filled, and what may be is outlined.
    const sure = least === Infinity ? 0 : least;
    const end = `${at(Math.max(0, most))}%`;
    return svg`${chart.seriesLabel ? svg`<g transform="translate(-10 9)">${marker(look)}</g>` : nothing}
      <line x1="${at(0)}%" x2="${at(0)}%" y2=${BAR_HEIGHT} stroke="currentColor" opacity=".5" />
      ${stretch(0, sure, point.sign ? 0.45 : 1)}${stretch(sure, most, 0.15, "3 2")}
      ${isEndless(point) ? svg`<svg x="100%" overflow="visible"><path d="M0 1l8 8l-8 8z" fill=${look.colour} /></svg>` : nothing}
      <text x=${end} dx=${isEndless(point) ? 12 : 6} y="13.5" font-size="13" fill="currentColor">${point.text}</text>`;
  };
  return { margins: { left: chart.seriesLabel ? 18 : 0, right: roomFor(points.map(({ text }) => text)) + 14 }, draw };
}
