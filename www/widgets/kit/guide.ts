import { kitCost } from "../../generated/api.js";
import type { ItemStack } from "../../generated/types.ts";
import type { Figures } from "../../pages/guides/markdown.ts";

export function figures(): Figures {
  const enchantments = { sharpness: 5, unbreaking: 3, mending: 1 };
  const levels = (books: ItemStack[]): number =>
    kitCost({ kit: { mainHand: { item: "diamond_sword", enchantments }, books } }).levels;
  return { withNewBooks: levels([]), withOneBook: levels([{ enchantments }]) };
}
