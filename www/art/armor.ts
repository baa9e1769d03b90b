import { html, type TemplateResult } from "lit-html";
import type { Material, Slot } from "../generated/types.ts";

/** For each slot, on a grid of 16: the outline, and the part in shade. */
const SHAPES: Record<Slot, [string, string]> = {
  head: ["M5 2h6l3 3v8h-3V9H9v2H7V9H5v4H2V5z", "M8 2h3l3 3v8h-3V9H9v2H8z"],
  chest: ["M1 3l4-1 2 2h2l2-2 4 1v4l-3 1v6H4V8L1 7z", "M8 4h1l2-2 4 1v4l-3 1v6H8z"],
  legs: ["M4 2h8l1 12H9.5L8 7l-1.5 7H3z", "M8 2h4l1 12H9.5L8 7z"],
  feet: ["M3 4h4v9H1v-3l2-1zM9 4h4v5l2 1v3H9z", "M9 4h4v5l2 1v3H9z"],
};

const COLOURS: Record<Material, string> = {
  none: "none",
  leather: "#b0703f",
  copper: "#e58a5c",
  golden: "#f6cf3f",
  chainmail: "#97a1ad",
  iron: "#e3e7ec",
  diamond: "#54dcd2",
  netherite: "#66566a",
  turtle: "#55b555",
  elytra: "#a9a3cf",
  carved_pumpkin: "#ee9222",
};

export function pieceIcon(slot: Slot, material: Material): TemplateResult {
  const [outline, shade] = SHAPES[slot];
  const empty = material === "none";
  return html`<svg class="icon" viewBox="0 0 16 16" aria-hidden="true"><path d=${outline} fill=${COLOURS[material]}
    stroke="currentColor" stroke-opacity=".7" stroke-width=".7" stroke-linejoin="round" stroke-dasharray=${empty ? "1.3" : "none"}
    /><path d=${shade} opacity=${empty ? 0 : 0.16} /></svg>`;
}

const HEART_WIDTH = 10;
const MOST_HEARTS = 20;

function heartsPath(count: number): string {
  const heart = (place: number): string =>
    `M${place * HEART_WIDTH + 5} 9l-4.3-4.3v-2.2l1.5-1.5h1.3l1.5 1.5 1.5-1.5h1.3l1.5 1.5v2.2z`;
  return Array.from({ length: count }, (_, place) => heart(place)).join("");
}

/** A row of hearts: what there was as outlines, and what is left filled in. */
export function heartRow(before: number, left: number, colour: string): TemplateResult {
  const count = Math.min(Math.ceil(before / 2), MOST_HEARTS);
  const path = heartsPath(count);
  return html`<svg class="hearts" viewBox="0 0 ${count * HEART_WIDTH} 10" width="${count * 1.5}em" aria-hidden="true">
    <path d=${path} fill="#0a0f18" stroke="#8794a8" stroke-width=".6" />
    <svg width=${Math.min(left / 2, count) * HEART_WIDTH} height="10"><path d=${path} fill=${colour} stroke=${colour} stroke-width=".6" /></svg>
  </svg>`;
}
