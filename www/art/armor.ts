import type { TemplateResult } from "lit-html";
import type { Material, Slot } from "../generated/types.ts";
import { drawing } from "./drawing.ts";

/** The outline, and the part in shade. */
const SHAPES: Record<Slot | "elytra", [string, string]> = {
  head: ["M5 2h6l3 3v8h-3V9H9v2H7V9H5v4H2V5z", "M8 2h3l3 3v8h-3V9H9v2H8z"],
  chest: ["M1 3l4-1 2 2h2l2-2 4 1v4l-3 1v6H4V8L1 7z", "M8 4h1l2-2 4 1v4l-3 1v6H8z"],
  legs: ["M4 2h8l1 12H9.5L8 7l-1.5 7H3z", "M8 2h4l1 12H9.5L8 7z"],
  feet: ["M3 4h4v9H1v-3l2-1zM9 4h4v5l2 1v3H9z", "M9 4h4v5l2 1v3H9z"],
  elytra: ["M7.5 2H4Q1 7 2 15l5.5-7zm1 0H12q3 5 2 13L8.5 8z", "M8.5 2H12q3 5 2 13L8.5 8z"],
};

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
  const [outline, shade] = SHAPES[material === "elytra" ? material : slot];
  return drawing([[COLOURS[material], outline]], material === "none" ? [] : [["#0003", shade]]);
}
