import type { TemplateResult } from "lit-html";
import { TIERED_ITEMS } from "../generated/items.ts";
import type { Material, Slot } from "../generated/types.ts";
import { COLOURS, pieceIcon } from "./armor.ts";
import { drawing, type Layer } from "./drawing.ts";

const WOOD = "#a9793f";
const TOOL_COLOURS: Record<string, string> = { ...COLOURS, wooden: "#d1a566", stone: "#969a9e" };
const HANDLE: Layer = [WOOD, "M7.2 1h1.6v16H7.2z"];
const SLOTS: Record<string, Slot> = { helmet: "head", chestplate: "chest", leggings: "legs", boots: "feet" };

/** The part that takes the material's colour. */
const HEADS: Record<string, string> = {
  sword: "M8-2l1.6 2v11h2.2v1.6H4.2V11h2.2V0z",
  axe: "M9.8 1.5V5H6.5L3 7.5Q1 3.5 3-.5l3.5 2z",
  pickaxe: "M1.5 6Q8-4.5 14.5 6 8 1 1.5 6z",
  shovel: "M5.2 5.5v-4Q8-3.5 10.8 1.5v4z",
  hoe: "M9.6 0v2.6H5.2V5H2.8V1.2L4 0z",
  spear: "M8-2.5l2.2 5L8 5 5.8 2.5z",
};

const OTHERS: Record<string, () => TemplateResult> = {
  mace: () => drawing([HANDLE, ["#7d8896", "M5.5 0h5L12 1.5v4L10.5 7h-5L4 5.5v-4z"]], [["#fff6", "M6 2h4v3H6z"]], true),
  trident: () =>
    drawing([["#58b9a8", "M4-.5l1.3 1V3h1.9V0L8-2.5 8.8 0v3h1.9V.5l1.3-1v5.1H8.8V18H7.2V4.6H4z"]], [], true),
  bow: () =>
    drawing(
      [
        [WOOD, "M10 0Q-2 8 10 16 3 8 10 0z"],
        ["none", "M10 0v16"],
      ],
      [],
      true,
    ),
  crossbow: () =>
    drawing(
      [
        [WOOD, "M7 1h2v15H7z"],
        ["#7d8896", "M1 7Q8-2 15 7 8 2 1 7z"],
        ["none", "M1 7l7 3 7-3"],
      ],
      [],
      true,
    ),
  shield: () =>
    drawing([["#c3cad3", "M3 1.5h10V9q0 4-5 6-5-2-5-6z"]], [[WOOD, "M4.5 3h7v6q0 2.8-3.5 4.4Q4.5 11.8 4.5 9z"]]),
  fishing_rod: () =>
    drawing([
      [WOOD, "M1.5 13.5L12 1.5l1 1-10.3 12z"],
      ["none", "M12.8 2.5v8"],
      ["#e5484d", "M11.5 10h2.6v2.6h-2.6z"],
    ]),
  enchanted_book: () =>
    drawing(
      [
        ["#f3eee4", "M3 11h10v3.5H4.5Q3 14.5 3 13z"],
        ["#8a4fd0", "M4.5 1.5H13v10H4.5Q3 11.5 3 13V3q0-1.5 1.5-1.5z"],
      ],
      [["#ffd94a", "M8.5 3.5l.8 2.2 2.2.8-2.2.8-.8 2.2-.8-2.2-2.2-.8 2.2-.8z"]],
    ),
  elytra: () => pieceIcon("chest", "elytra"),
};

/** An item's id as its kind and, where that kind comes in several, its material. */
export function itemParts(id: string): { kind: string; material?: string } {
  const [kind = id, material] = TIERED_ITEMS[id] ?? [];
  return material ? { kind, material } : { kind };
}

/** Not every item has one. */
export function itemIcon(id: string): TemplateResult | undefined {
  const { kind, material = "" } = itemParts(id);
  const [slot, head] = [SLOTS[kind], HEADS[kind]];
  if (slot) return pieceIcon(slot, material as Material);
  return head ? drawing([HANDLE, [TOOL_COLOURS[material] ?? WOOD, head]], [], true) : OTHERS[kind]?.();
}
