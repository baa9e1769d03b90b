import type { TemplateResult } from "lit-html";
import { chart } from "../../charts/chart.ts";
import type { Axis, Chart } from "../../charts/plot.ts";
import type { Distribution } from "../../generated/types.ts";
import { describeUsage, unitOf } from "./describe.ts";
import type { DurabilitySession } from "./types.ts";

/** The axes of a chart with one bar for each range of counts. */
export function histogramAxes(
  session: DurabilitySession,
  { first, width, chances }: Distribution,
): Pick<Chart, "x" | "y" | "xs"> {
  const half = (width - 1) / 2;
  const x: Axis = {
    label: unitOf(session),
    format: (middle, t) => (half ? `${t.number(middle - half)}–${t.number(middle + half)}` : t.number(middle)),
    ...(half && {
      split: {
        labels: (["column.least", "column.most"] as const).map((key) =>
          session.t.text(key, { label: unitOf(session) }),
        ),
        values: (middle: number) => [middle - half, middle + half],
      },
    }),
    tick: (value, t) => t.number(value),
  };
  const y: Axis = { label: session.t.text("chance"), format: (share, t) => t.percent(share, 2) };
  return { x, y, xs: Array.from(chances, (_, bar) => first + bar * width + half) };
}

/** The exact distribution, unless every life is the same. */
export function distributionChart(session: DurabilitySession): TemplateResult | undefined {
  const { t } = session;
  const { distribution } = session.screen;
  if (!distribution || distribution.chances.length < 2) return undefined;
  return chart(session, {
    id: "distribution",
    title: t.text("chart.distribution"),
    setting: describeUsage(session),
    ...histogramAxes(session, distribution),
    lines: [{ label: t.text("chance"), values: distribution.chances, bars: true }],
  });
}
