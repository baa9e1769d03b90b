// Draws in percents of its box, so a chart fits any width without being measured, and its text is never scaled.
// Looks are attributes and not classes, so that the same drawing serves in an exported file.

import { nothing, type SVGTemplateResult, svg } from "lit-html";
import type { Translator } from "../locales/translator.ts";

export interface Axis {
  label: string;
  format(value: number, t: Translator): string;
  /** Shorter than `format`, for ticks. */
  tick?(value: number, t: Translator): string;
  /** For an x axis whose values are ranges, their ends as a spreadsheet takes them. */
  split?: { labels: string[]; values(value: number): number[] };
  /** For the x axis. */
  logarithmic?: boolean;
  /** For the y axis, whether it starts at the least value instead of at 0. */
  zoomed?: boolean;
}

export interface Line {
  label: string;
  /** One for each x. */
  values: ArrayLike<number | null>;
  bars?: boolean;
}

export interface Chart {
  id: string;
  title: string;
  /** What else its numbers depend on. */
  setting?: string;
  x: Axis;
  y: Axis;
  xs: number[];
  lines: Line[];
  marks?: { x: number; y: number; label: string }[];
}

/** Mid-tones that stand out on white and on black. The dashes tell lines apart without colour. */
const LOOKS = [
  ["#0a9a88", "none"],
  ["#d9701a", "7 4"],
  ["#8a6bea", "2 4"],
  ["#d9508c", "10 4 2 4"],
] as const;

function look(place: number): readonly [string, string] {
  return LOOKS[place % LOOKS.length] ?? LOOKS[0];
}

/** The sample of a line that a legend shows, 24 by 10. */
export function swatch(line: Line, place: number): SVGTemplateResult {
  const [colour, dashes] = look(place);
  return line.bars
    ? svg`<rect width="24" height="10" rx="2" fill=${colour} opacity=".6" />`
    : svg`<path d="M0 5h24" stroke=${colour} stroke-width="2.5" stroke-dasharray=${dashes} />`;
}

/** A chart runs left to right in every language, but a label must keep its own order. */
function isolated(label: string): string {
  return `\u2068${label}\u2069`;
}

export function roundTicks(low: number, high: number, most: number, least = 0): number[] {
  const rough = Math.max((high - low) / most, least) || 1;
  const unit = 10 ** Math.floor(Math.log10(rough));
  const step = unit * ([1, 2, 5].find((factor) => factor * unit >= rough) ?? 10);
  const first = Math.floor(low / step);
  const count = Math.max(2, Math.ceil(high / step - 1e-9) - first + 1);
  return Array.from({ length: count }, (_, index) => (first + index) * step);
}

/** Where each x falls, from 0 to 100, and the ticks of that axis. */
export function horizontal({ xs, x, lines }: Chart): { at(value: number): number; ticks: number[]; barWidth: number } {
  const scale = x.logarithmic ? Math.log10 : (value: number): number => value;
  const [first = 0, second = first + 1] = xs;
  const last = xs.at(-1) ?? first;
  const margin = lines.some((line) => line.bars) ? (second - first) / 2 : 0;
  const [low, high] = [scale(first - margin), scale(last + margin)];
  const at = (value: number): number => Math.round(((scale(value) - low) / (high - low || 1)) * 1e4) / 100;
  const ticks = roundTicks(low, high, last < 1000 ? 7 : last < 1e6 ? 5 : 2, 1).map((tick) =>
    x.logarithmic ? 10 ** tick : tick,
  );
  return {
    at,
    ticks: ticks.filter((tick) => at(tick) >= 0 && at(tick) <= 100),
    barWidth: (margin / (high - low || 1)) * 180,
  };
}

export function plot(chart: Chart, t: Translator, pointed?: number): SVGTemplateResult {
  const { xs, x, y, lines, marks = [] } = chart;
  const across = horizontal(chart);
  const all = [...lines.flatMap((line) => Array.from(line.values)), ...marks.map((mark) => mark.y)].filter(
    (value) => value !== null,
  );
  const yTicks = roundTicks(y.zoomed ? Math.min(...all) : 0, Math.max(...all), 5);
  const [bottom = 0, top = 1] = [yTicks[0], yTicks.at(-1)];
  const up = (value: number): number => Math.round((1 - (value - bottom) / (top - bottom)) * 1e4) / 100;

  const shape = (line: Line, place: number): SVGTemplateResult => {
    const [colour, dashes] = look(place);
    const points = xs.flatMap((xValue, index) => {
      const value = line.values[index] ?? null;
      return value === null ? [] : [[across.at(xValue), up(value)] as const];
    });
    if (line.bars) {
      const width = across.barWidth.toFixed(2);
      const bars = points.map(
        ([left, high]) => `M${(left - across.barWidth / 2).toFixed(2)} 100V${high}h${width}V100z`,
      );
      return svg`<path d=${bars.join("")} fill=${colour} opacity=".6" />`;
    }
    return svg`<polyline points=${points.join(" ")} fill="none" stroke=${colour} stroke-width="2.5" stroke-dasharray=${dashes}
      stroke-linejoin="round" vector-effect="non-scaling-stroke" />`;
  };
  const mark = ({ x: markX, y: markY, label }: { x: number; y: number; label: string }): SVGTemplateResult => {
    const [left, high] = [`${across.at(markX)}%`, `${up(markY)}%`];
    return svg`<circle cx=${left} cy=${high} r="5" fill="currentColor" />
      <text x=${left} y=${high} dy=${up(markY) < 12 ? 20 : -11} text-anchor=${across.at(markX) < 50 ? "start" : "end"} font-weight="700">${isolated(label)}</text>`;
  };
  const cursor = pointed === undefined ? undefined : `${across.at(xs[pointed] ?? 0)}%`;
  return svg`<g font-size="12" fill="currentColor">
    ${yTicks.map(
      (
        tick,
      ) => svg`<line x2="100%" y1="${up(tick)}%" y2="${up(tick)}%" stroke="currentColor" opacity=${tick === bottom ? 0.5 : 0.13} />
        <text x="-7" y="${up(tick)}%" dy="4" text-anchor="end" opacity=".8">${(y.tick ?? y.format)(tick, t)}</text>`,
    )}
    ${across.ticks.map(
      (tick) =>
        svg`<text x="${across.at(tick)}%" y="100%" dy="17" text-anchor="middle" opacity=".8">${(x.tick ?? x.format)(tick, t)}</text>`,
    )}
    <text x="-44" y="-13" font-weight="600">${y.label}</text>
    <text x="50%" y="100%" dy="36" text-anchor="middle" font-weight="600">${x.label}</text>
    <svg viewBox="0 0 100 100" preserveAspectRatio="none" overflow="visible">${lines.map(shape)}</svg>
    ${cursor ? svg`<line x1=${cursor} x2=${cursor} y2="100%" stroke="currentColor" stroke-dasharray="3 3" />` : nothing}
    ${marks.map(mark)}
  </g>`;
}
