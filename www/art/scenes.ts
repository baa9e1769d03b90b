// A picture of each calculator, 240 by 126, for the front page and for shared links.

import { type SVGTemplateResult, svg } from "lit-html";
import { pieceIcon } from "./armor.ts";
import { heartRow } from "./hearts.ts";
import { itemIcon } from "./items.ts";
import { threatIcon } from "./threats.ts";

export const NIGHT = "#141c2a";

function placed(icon: unknown, x: number, y: number, size: number): SVGTemplateResult {
  return svg`<svg x=${x} y=${y} width=${size} height=${size} overflow="visible">${icon}</svg>`;
}

function slot(icon: unknown, x: number, y: number, size: number): SVGTemplateResult {
  return svg`<rect x=${x} y=${y} width=${size} height=${size} rx="3" fill="#27344a" />${placed(icon, x + size / 8, y + size / 8, size * 0.75)}`;
}

function hearts(x: number, y: number, size: number): SVGTemplateResult {
  return svg`<svg x=${x} y=${y} font-size=${size} overflow="visible">${heartRow({ before: 20, after: 13 }, "#ff5560")}</svg>`;
}

const BELL = [2, 4, 9, 17, 28, 40, 50, 54, 50, 40, 28, 17, 9, 4, 2];

export const SCENES = {
  armor: svg`${placed(threatIcon("creeper"), 18, 32, 60)}
    ${(["head", "chest", "legs", "feet"] as const).map((piece, place) => slot(pieceIcon(piece, "diamond"), 92 + 34 * place, 36, 31))}
    ${hearts(91, 74, 9.6)}`,
  durability: svg`${slot(itemIcon("diamond_pickaxe"), 22, 30, 66)}
    <path d="M30 87h50v4H30z" fill="#0a0f18" /><path d="M30 87h34v4H30z" fill="#6fdc5a" />
    <path d=${BELL.map((height, place) => `M${104 + 8 * place} 94v-${height}h6v${height}z`).join("")} fill="#35c4ae" />
    <path d="M102 95.5h122" stroke="#8794a8" />`,
  anvil: svg`${slot(itemIcon("diamond_sword"), 34, 18, 40)}${slot(itemIcon("enchanted_book"), 100, 18, 40)}${slot(itemIcon("diamond_sword"), 166, 18, 40)}
    <path d="M81 38h12m-6-6v12m60-6h12m-5-5l5 5-5 5" fill="none" stroke="#b4c0d0" stroke-width="2.5" />
    <rect x="167" y="19" width="38" height="38" rx="3" fill="none" stroke="#b06bff" stroke-width="2" />
    <path d="M74 70h86v12q-22 2-24 14l12 6v7H96v-7l12-6q-2-10-12-12-16-2-22-14z" fill="#6d7a8d" /><path d="M74 70h86v4H77z" fill="#97a4b7" />`,
  fight: svg`${slot(itemIcon("netherite_sword"), 22, 35, 40)}${slot(threatIcon("warden_melee"), 178, 35, 40)}
    <path d="M72 88h96M72 24v64" fill="none" stroke="#8794a8" /><path d="M74 28h10v12h12v13h10l12-9h8v17h12v12h12v13h16" fill="none" stroke="#ff5560" stroke-width="3" stroke-linejoin="round" />
    <circle cx="106" cy="53" r="4.5" fill="#ffd23f" />`,
  tooltip: svg`<path d="M30 22h180v66l-16 16H30z" fill="#0b1218" stroke="#5ef2ff" stroke-width="1.5" />
    <path d="M58 33l15 5v12q0 12-15 18-15-6-15-18V38z" fill="none" stroke="#5ef2ff" stroke-width="2.5" />
    <path d="M104 37H91v12h10l3 3v9l-3 3H90m21-27h15l-9 27m22-26h6v6h-6zm14 19h6v6h-6zm5-20l-18 27" fill="none" stroke="#fcee0a" stroke-width="4" />
    <path d="M43 80h150v8H43z" fill="#22333d" /><path d="M43 80h86v8H43z" fill="#5ef2ff" /><path d="M138 76h3v16h-3z" fill="#ff6b62" />`,
  embed: svg`<rect x="30" y="16" width="180" height="94" rx="5" fill="#eef1f5" />
    <path d="M42 31h58" stroke="#27344a" stroke-width="6" stroke-linecap="round" />
    <path d="M41 48h66m-66 11h72M41 70h60M41 81h70m-70 14h150" stroke="#b4bfcd" stroke-width="4" stroke-linecap="round" />
    <rect x="124" y="28" width="76" height="56" rx="4" fill=${NIGHT} />
    ${placed(threatIcon("skeleton_arrow"), 132, 35, 26)}${placed(pieceIcon("chest", "iron"), 166, 35, 26)}${hearts(129, 68, 4.7)}`,
};
