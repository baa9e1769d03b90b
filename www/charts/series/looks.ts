// How series are told apart. Looks are attributes and not classes, so that the same drawing serves in a saved picture.

import { nothing, type SVGTemplateResult, svg } from "lit-html";
import { allPoints, type SeriesChart } from "./model.ts";

interface Look {
  colour: string;
  /** A path around the origin, which tells the series without its colour. */
  shape: string;
}

const CIRCLE = "M-4 0a4 4 0 1 0 8 0a4 4 0 1 0-8 0z";

/** Mid-tones that stand out on white and on black. */
const LOOKS: [Look, ...Look[]] = [
  { colour: "#0a9a88", shape: CIRCLE },
  { colour: "#d9701a", shape: "M-3.5-3.5h7v7h-7z" },
  { colour: "#8a6bea", shape: "M0-4.8l4.6 8.2h-9.2z" },
  { colour: "#d9508c", shape: "M0-5l4.6 5l-4.6 5l-4.6-5z" },
  { colour: "#2f86dd", shape: "M0 4.8l4.6-8.2h-9.2z" },
  { colour: "#8f8f12", shape: "M-1.2-4.8h2.4v3.6h3.6v2.4h-3.6v3.6h-2.4v-3.6h-3.6v-2.4h3.6z" },
  { colour: "#e0453c", shape: "M-4-4.2h8l-8 8.4h8z" },
  { colour: "#7c8796", shape: "M0-5.4l1.4 3.6 3.8.2-3 2.4 1 3.8-3.2-2.2-3.2 2.2 1-3.8-3-2.4 3.8-.2z" },
];

export function lookOf(series: number): Look {
  return LOOKS[series] ?? LOOKS[0];
}

/** Hollow for a figure that is not exact. */
export function marker({ colour, shape }: Look, isHollow = false): SVGTemplateResult {
  return svg`<path d=${shape} fill=${isHollow ? "none" : colour} stroke=${colour} stroke-width="1.4" stroke-linejoin="round"
    transform=${isHollow ? "scale(1.2)" : nothing} />`;
}

export interface LegendEntry {
  label: string;
  /** 24 by 14. */
  sample: SVGTemplateResult;
}

/** The series, and then what a hollow marker means. A bar has its sign written beside it. */
export function legendOf(chart: SeriesChart): LegendEntry[] {
  const entry = (label: string, look: Look, isHollow = false): LegendEntry => ({
    label,
    sample: svg`<g transform="translate(12 7)">${marker(look, isHollow)}
      ${chart.xs && !isHollow ? svg`<path d="M-12 0h24" stroke=${look.colour} stroke-width="2" />` : nothing}</g>`,
  });
  const signs = chart.xs ? [...new Set(allPoints(chart).map(({ sign }) => sign))].filter(Boolean) : [];
  return [
    ...(chart.seriesLabel ? chart.series.map(({ label }, place) => entry(label, lookOf(place))) : []),
    ...(signs.length > 0 ? [entry(signs.join(" "), { colour: "currentColor", shape: CIRCLE }, true)] : []),
  ];
}
