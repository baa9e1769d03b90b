import { svg } from "lit-html";
import { pieceIcon } from "../../art/armor.ts";
import { hearts, NIGHT, placed } from "../../art/scenes.ts";
import { threatIcon } from "../../art/threats.ts";

export const BUILDER_SCENE = svg`<rect x="30" y="16" width="180" height="94" rx="5" fill="#eef1f5" />
    <path d="M42 31h58" stroke="#27344a" stroke-width="6" stroke-linecap="round" />
    <path d="M41 48h66m-66 11h72M41 70h60M41 81h70m-70 14h150" stroke="#b4bfcd" stroke-width="4" stroke-linecap="round" />
    <rect x="124" y="28" width="76" height="56" rx="4" fill=${NIGHT} />
    ${placed(threatIcon("skeleton_arrow"), 132, 35, 26)}${placed(pieceIcon("chest", "iron"), 166, 35, 26)}${hearts(129, 68, 4.7)}`;
