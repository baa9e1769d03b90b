// What the calculators' pictures on the front page are made of.

import { type SVGTemplateResult, svg } from "lit-html";
import { heartRow } from "./hearts.ts";

export const NIGHT = "#141c2a";

export function placed(icon: unknown, x: number, y: number, size: number): SVGTemplateResult {
  return svg`<svg x=${x} y=${y} width=${size} height=${size} overflow="visible">${icon}</svg>`;
}

export function slot(icon: unknown, x: number, y: number, size: number): SVGTemplateResult {
  return svg`<rect x=${x} y=${y} width=${size} height=${size} rx="3" fill="#27344a" />${placed(icon, x + size / 8, y + size / 8, size * 0.75)}`;
}

export function hearts(x: number, y: number, size: number): SVGTemplateResult {
  return svg`<svg x=${x} y=${y} font-size=${size} overflow="visible">${heartRow({ before: 20, after: 13 }, "#ff5560")}</svg>`;
}
