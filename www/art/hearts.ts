import { html, svg, type TemplateResult } from "lit-html";
import type { Bar } from "../generated/types.ts";

const HALF_HEART = 5;
const MOST_HEARTS = 20;

/** A row of hearts: what is left in full colour, and what the hit took faintly. */
export function heartRow({ before, after }: Bar, colour: string): TemplateResult {
  const count = Math.min(Math.ceil(Math.max(before, after) / 2), MOST_HEARTS);
  const path = `M-5 9${"m10 0l-4.3-4.3v-2.2l1.5-1.5h1.3l1.5 1.5 1.5-1.5h1.3l1.5 1.5v2.2z".repeat(count)}`;
  const filled = (halves: number, opacity: number): unknown =>
    svg`<svg width=${halves * HALF_HEART} height="10" opacity=${opacity}><path d=${path} fill=${colour} /></svg>`;
  return html`<svg class="hearts" viewBox="0 0 ${count * 2 * HALF_HEART} 10" width="${count * 1.4}em" height="1.4em" aria-hidden="true">
    <path d=${path} fill="#0a0f18" stroke="#8794a8" stroke-width=".7" />${filled(before, 0.2)}${filled(after, 1)}</svg>`;
}
