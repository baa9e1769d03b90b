import type { TemplateResult } from "lit-html";
import type { Material, Slot } from "../generated/types.ts";
import { drawing, type Layer } from "./drawing.ts";

/** The outline, and the part in shade. */
const SHAPES: Record<Slot | "elytra", [string, string]> = {
  head: ["M5 2h6l3 3v8h-3V9H9v2H7V9H5v4H2V5z", "M8 2h3l3 3v8h-3V9H9v2H8z"],
  chest: ["M4 2h2v2l1 1h2l1-1V2h2l1 6-1.5 3 1 2.5L8 15l-4.5-1.5 1-2.5L3 8z", "M8 5h1l1-1V2h1v4l2 2-1.5 3 1 2.5L8 15z"],
  legs: ["M4 2h8l1 12H9.5L8 7l-1.5 7H3z", "M8 2h4l1 12H9.5L8 7z"],
  feet: ["M3 4h4v9H1v-3l2-1zM9 4h4v5l2 1v3H9z", "M9 4h4v5l2 1v3H9z"],
  elytra: ["M7.5 2H4Q1 7 2 15l5.5-7zm1 0H12q3 5 2 13L8.5 8z", "M8.5 2H12q3 5 2 13L8.5 8z"],
};

/** Shoulder plates, a belt and a gleam, which tell a chestplate from a shirt. */
const PAULDRONS = "M5 1.5H3Q.5 2.5.5 7L5 5.5zm6 0h2q2.5 1 2.5 5.5L11 5.5z";
const PLATE_MARKS: Layer[] = [
  ["#0005", "M4.5 10.4L8 11.4l3.5-1v1L8 12.4l-3.5-1z"],
  ["#fff8", "M5 6.7l1.8-.3v1L5.2 9z"],
];

export const COLOURS: Record<Material, string> = {
  none: "none",
  leather: "#b0703f",
  copper: "#e58a5c",
  golden: "#f6cf3f",
  chainmail: "#97a1ad",
  iron: "#e3e7ec",
  diamond: "#54dcd2",
  netherite: "#6f5d74",
  turtle: "#55b555",
  elytra: "#a9a3cf",
  carved_pumpkin: "#ee9222",
};

export function pieceIcon(slot: Slot, material: Material): TemplateResult {
  const shape = material === "elytra" ? material : slot;
  const [outline, shade] = SHAPES[shape];
  const shapes = [outline, ...(shape === "chest" ? [PAULDRONS] : [])].map((path): Layer => [COLOURS[material], path]);
  return drawing(shapes, material === "none" ? [] : [["#0003", shade], ...(shape === "chest" ? PLATE_MARKS : [])]);
}
