import type { TemplateResult } from "lit-html";
import { pieceIcon } from "../../art/armor.ts";
import { drawing } from "../../art/drawing.ts";
import { itemIcon } from "../../art/items.ts";
import type { ItemStack } from "../../generated/types.ts";

const PARCEL = "M8 2l5.5 2.5v7L8 14l-5.5-2.5v-7z";

/** An item with no picture of its own gets a plain one, since an empty slot would hide it. */
export function stackIcon({ item = "hand" }: ItemStack): TemplateResult {
  if (item === "carved_pumpkin") return pieceIcon("head", item);
  if (item === "turtle_helmet") return pieceIcon("head", "turtle");
  return itemIcon(item ?? "") ?? drawing([["#97a1ad", PARCEL]], [["#0003", "M8 7l5.5-2.5v7L8 14z"]]);
}
