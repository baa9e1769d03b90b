import { html, type SVGTemplateResult, type TemplateResult } from "lit-html";
import { live } from "lit-html/directives/live.js";
import type { Tool } from "../generated/types.ts";
import { targetOf } from "../widgets/shared/fields.ts";
import type { Kept } from "../widgets/shared/kept.ts";
import type { Session } from "../widgets/shared/session.ts";

/** For each chart, the place that is pointed at. */
const POINTED: Kept<Record<string, number>> = { initial: {} };

interface Readout {
  id: string;
  title: string;
  /** Where each place falls, from 0 to 100. */
  lefts: number[];
  reading(place: number): string;
}

/** A plot whose values can be read by pointer, keyboard and screen reader. */
export function plotWithReadout<T extends Tool>(
  session: Session<T>,
  { id, title, lefts, reading }: Readout,
  draw: (pointed: number | undefined) => SVGTemplateResult,
): TemplateResult {
  const pointed = session.kept(POINTED)[id];
  const place = pointed === undefined ? undefined : Math.min(pointed, lefts.length - 1);
  const point = (event: PointerEvent): void => {
    const box = targetOf(event).getBoundingClientRect();
    const gaps = lefts.map((left) => Math.abs(left - ((event.clientX - box.left) / box.width) * 100));
    const nearest = gaps.indexOf(Math.min(...gaps));
    if (nearest !== pointed) session.keep(POINTED, { [id]: nearest });
  };
  const slide = (event: Event): void => session.keep(POINTED, { [id]: Number(targetOf(event).value) });
  return html`<div class="plot">
      <svg aria-hidden="true">${draw(place)}</svg>
      <input type="range" min="0" max=${lefts.length - 1} .value=${live(String(place ?? 0))} aria-label=${title}
        aria-valuetext=${reading(place ?? 0)} @input=${slide} @focus=${slide} @pointermove=${point} />
    </div>
    <p class="readout hint" aria-hidden="true">${place === undefined ? session.t.text("chartHint") : reading(place)}</p>`;
}
