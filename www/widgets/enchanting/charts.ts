// A wish's odds in every setting.

import { html, nothing } from "lit-html";
import { chart } from "../../charts/chart.ts";
import type { Chart } from "../../charts/plot.ts";
import { chart as oddsChart } from "../../generated/enchanting.js";
import type { TableOdds } from "../../generated/types.ts";
import { editionTag } from "../shared/edition-picker.ts";
import { describeLevels, percent } from "./describe.ts";
import type { EnchantingSession } from "./types.ts";

export { default as styles } from "../shared/figures.css";

type Odds = (TableOdds | null)[];

export function charts(session: EnchantingSession): unknown {
  const { t, screen } = session;
  const wish = describeLevels(session, screen.want);
  const hindrance = screen.advice?.hindrance;
  if (session.isBlocked || (hindrance && hindrance !== "wrong_setting" && hindrance !== "level_not_shown"))
    return nothing;
  const { byBookshelves, byLevel } = session.ask(oddsChart);
  const chances = (all: Odds): (number | null)[] => all.map((odds) => odds?.chance ?? null);
  const model = (id: "byBookshelves" | "byLevel", label: string, first: number, lines: [string, Odds][]): Chart => {
    const all = lines.flatMap(([, odds]) => odds.map((one, place) => ({ x: first + place, y: one?.chance ?? 0 })));
    const peak = all.reduce((best, point) => (point.y >= best.y ? point : best));
    return {
      id,
      title: t.text(`chart.${id}`),
      setting: [
        t.name("item", session.value("item")),
        wish,
        editionTag(session, null),
        t.text(`chart.${id}.note`),
      ].join(" · "),
      x: { label, format: (x, t) => t.number(x) },
      y: { label: t.name("show", "chance"), format: (y, t) => percent(t, y) },
      xs: all.slice(0, lines[0]?.[1].length).map(({ x }) => x),
      lines: lines.map(([name, odds]) => ({ label: name, values: chances(odds) })),
      marks: [{ ...peak, label: `${t.number(peak.x)}: ${percent(t, peak.y)}` }],
    };
  };
  const slots = byBookshelves.map((odds, place): [string, Odds] => [t.name("slot", String(place + 1)), odds]);
  return html`<div class="pair stack">${chart(session, model("byBookshelves", session.label("bookshelves"), 0, slots.toReversed()))}
    ${chart(session, model("byLevel", session.label("level"), 1, [[t.name("show", "chance"), byLevel]]))}</div>`;
}
