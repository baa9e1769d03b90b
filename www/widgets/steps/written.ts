// Pieces as links hold them.

import type { EnchantmentLevels, ItemStack } from "../../generated/types.ts";

export function writeLevels(levels: EnchantmentLevels = {}): string[] {
  return Object.entries(levels).flatMap(([id, level]) => (level ? `${id}:${level}` : []));
}

export function writePiece({ item, enchantments, penalty, damage }: ItemStack): string {
  return [item, ...writeLevels(enchantments), penalty && `penalty:${penalty}`, damage && `damage:${damage}`]
    .filter(Boolean)
    .join(",");
}

export function writePieces(pieces: ItemStack[]): string {
  return pieces.map(writePiece).join(";");
}
