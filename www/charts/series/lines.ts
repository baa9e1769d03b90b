// Lines over a numeric axis, drawn in percents of a box that has no margins. No line crosses a missing figure, and an
// endless one stands in a band above the scale.

import { nothing, type SVGTemplateResult, svg } from "lit-html";
import { roundTicks } from "../plot.ts";
import { lookOf, marker } from "./looks.ts";
import { finiteValues, isEndless, type Point, roomFor, type Series, type SeriesChart } from "./model.ts";

/** The least distance between two markers of a line, in percents. */
const MARKER_GAP = 6;
/** The height that each series takes in the band of endless figures, in percents. */
const LANE = 5;
/** For a line that runs over none, one, or more of those before it, which so show through. */
const DASHES = ["none", "7 7", "3 11"];
const MOSTLY = 0.6;

export interface Lines {
  /** The pixels that the ticks need on each side of the box. */
  margins: { left: number; right: number };
  /** Where each place falls, from 0 to 100. */
  lefts: number[];
  draw(pointed?: number): SVGTemplateResult;
}

/** The stretches of neighbouring places that one line may join. */
function runsOf(points: Point[]): number[][] {
  const kinds = points.map(({ ends }) => ends?.map(Number.isFinite).join());
  const runs: number[][] = [];
  for (const [place, kind] of kinds.entries()) {
    if (!kind) continue;
    if (kind === kinds[place - 1]) runs.at(-1)?.push(place);
    else runs.push([place]);
  }
  return runs;
}

/** Whether a line runs over another for most of its length. */
function covers(one: Series, other: Series): boolean {
  const isShared = one.points.flatMap(({ ends, text }, place) =>
    Number.isFinite(ends?.[0]) ? text === other.points[place]?.text : [],
  );
  return isShared.filter(Boolean).length > isShared.length * MOSTLY;
}

/** `width` is the fewest pixels that the box may get, which decides how many labels fit. */
export function linesOf(chart: SeriesChart, xs: number[], width: number): Lines {
  const [first = 0, last = 1] = [xs[0], xs.at(-1)];
  const across = (x: number): number => ((x - first) / (last - first)) * 100;
  const lefts = xs.map(across);
  const leftOf = (place: number): number => lefts[place] ?? 0;
  const narrowestGap = Math.min(...lefts.slice(1).map((left, place) => left - leftOf(place)));
  const fitsEachPlace = (texts: string[]): boolean => roomFor(texts) + 4 <= (narrowestGap / 100) * width;
  const mostTicks = Math.max(2, Math.floor(width / (roomFor([first, last].map(chart.xTick)) + 16)));
  const xTicks = fitsEachPlace(xs.map(chart.xTick))
    ? xs
    : roundTicks(first, last, mostTicks, xs.every(Number.isInteger) ? 1 : 0).filter((x) => x >= first && x <= last);

  const values = finiteValues(chart);
  const isCount = values.every(Number.isInteger) && Math.max(...values) > 1;
  const yTicks = roundTicks(Math.min(...values), Math.max(...values), 5, isCount ? 1 : 0);
  const [bottom = 0, top = 1] = [yTicks[0], yTicks.at(-1)];
  const endless = chart.series.filter(({ points }) => points.some(isEndless));
  const band = endless.length > 0 ? LANE * (endless.length + 1) : 0;
  const scaleHeight = band > 0 ? 100 - band - 2 * LANE : 100;
  const up = (value: number): number => 100 - ((value - bottom) / (top - bottom)) * scaleHeight;

  const line = (series: Series, index: number): SVGTemplateResult => {
    const [look, { points }] = [lookOf(index), series];
    const heightsOf = (place: number): number[] =>
      points[place]?.ends?.map((end) => (end === Infinity ? LANE * (endless.indexOf(series) + 1) : up(end))) ?? [];
    const covered = chart.series.slice(0, index).filter((other) => covers(series, other));
    const dashes = DASHES[covered.length] ?? DASHES.at(-1);
    const edge = (run: number[], end: number): string[] =>
      run.map((place) => `${leftOf(place)},${heightsOf(place)[end]}`);
    const stretch = (run: number[]): SVGTemplateResult => {
      const [least, most] = [edge(run, 0), edge(run, 1)];
      const edges = [...new Set([least.join(" "), most.join(" ")])];
      return svg`${edges.length > 1 ? svg`<polygon points=${[...least, ...most.toReversed()].join(" ")} fill=${look.colour} opacity=".18" />` : nothing}
        ${edges.map(
          (corners) => svg`<polyline points=${corners} fill="none" stroke=${look.colour} stroke-width="2"
          stroke-dasharray=${dashes} stroke-linejoin="round" vector-effect="non-scaling-stroke" />`,
        )}`;
    };
    const marked = (run: number[]): number[] => {
      const [kept, end] = [[] as number[], run.at(-1) ?? 0];
      for (const place of run) {
        const before = kept.at(-1);
        const isNews = before === undefined || place === end || points[place]?.sign !== points[before]?.sign;
        if (isNews || Math.min(leftOf(place) - leftOf(before), leftOf(end) - leftOf(place)) >= MARKER_GAP)
          kept.push(place);
      }
      return kept;
    };
    const isLabelled = chart.series.length === 1 && fitsEachPlace(points.map(({ text }) => text));
    const mark = (place: number): SVGTemplateResult => {
      const [least = 0, most = least] = heightsOf(place);
      const { sign, text, ends } = points[place] as Point;
      // The first figure has the ticks on its left, so it stands on the side that its line leaves free.
      const isBelow = place === 0 && Number(heightsOf(1)[1]) < most && least < 100 - 2 * LANE;
      const label = svg`<text y="${isBelow ? least : most}%" dy=${isBelow ? 18 : -10} text-anchor=${place === 0 ? "start" : "middle"} font-weight="600">${text}</text>`;
      return svg`<svg x="${leftOf(place)}%" overflow="visible">
        ${least === most ? nothing : svg`<line y1="${least}%" y2="${most}%" stroke=${look.colour} />`}
        ${[...new Set([least, most])].map((height) => svg`<svg y="${height}%" overflow="visible">${marker(look, sign !== "")}</svg>`)}
        ${isLabelled && ends?.[0] !== Infinity ? label : nothing}</svg>`;
    };
    const runs = runsOf(points);
    return svg`<g class="line"><svg viewBox="0 0 100 100" preserveAspectRatio="none" overflow="visible">${runs.map(stretch)}</svg>
      ${runs.flatMap(marked).map(mark)}</g>`;
  };

  const yLabel = (height: number, text: string, size = 12): SVGTemplateResult =>
    svg`<text x="-10" y="${height}%" dy=".35em" text-anchor="end" font-size=${size} opacity=".8">${text}</text>`;
  const drawing = svg`
    ${band > 0 ? svg`<rect width="100%" height="${band}%" rx="3" opacity=".07" />${yLabel(band / 2, "∞", 18)}` : nothing}
    ${yTicks.map(
      (
        tick,
      ) => svg`<line x2="100%" y1="${up(tick)}%" y2="${up(tick)}%" stroke="currentColor" opacity=${tick === 0 ? 0.5 : 0.13} />
        ${yLabel(up(tick), chart.yTick(tick))}`,
    )}
    ${xTicks.map((tick) => svg`<text x="${across(tick)}%" y="100%" dy="19" text-anchor="middle" opacity=".8">${chart.xTick(tick)}</text>`)}
    ${chart.series.map(line)}`;
  const cursor = (left: string): SVGTemplateResult =>
    svg`<line x1=${left} x2=${left} y2="100%" stroke="currentColor" stroke-dasharray="3 3" />`;
  const lastLabels = [chart.xTick(last), ...chart.series.map(({ points }) => points.at(-1)?.text ?? "")];
  return {
    margins: { left: roomFor(yTicks.map(chart.yTick)) + 14, right: Math.max(8, roomFor(lastLabels) / 2) },
    lefts,
    draw: (pointed) =>
      svg`<g font-size="12" fill="currentColor">${drawing}${pointed === undefined ? nothing : cursor(`${leftOf(pointed)}%`)}</g>`,
  };
}
