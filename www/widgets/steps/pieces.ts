// Items and books in words and pictures.

import type { TemplateResult } from "lit-html";
import { itemIcon } from "../../art/items.ts";
import { materialIcon } from "../../art/materials.ts";
import { HIGHEST_LEVELS } from "../../generated/items.ts";
import type { EnchantmentLevels, ItemStack } from "../../generated/types.ts";
import type { Translator } from "../../locales/translator.ts";
import { levelEntries, levelName } from "../shared/enchantments.ts";

export const BOOK = "enchanted_book";

/** Such as a session. */
export interface Speaker {
  t: Translator;
}

export function pieceIcon({ item }: ItemStack): TemplateResult | undefined {
  return itemIcon(item ?? "") ?? materialIcon(item ?? "");
}

export function describeLevels({ t }: Speaker, levels: EnchantmentLevels = {}): string[] {
  return levelEntries(levels).map(([id, level]) => levelName(t, id, level, HIGHEST_LEVELS[id]));
}

/** All that tells a piece from a new one. */
export function pieceDetails(session: Speaker, { enchantments, penalty, damage }: ItemStack): string[] {
  const { t } = session;
  const figures = [
    damage ? t.text("piece.damage", { damage }) : "",
    penalty ? t.text("piece.penalty", { penalty }) : "",
  ];
  return [...describeLevels(session, enchantments), ...figures.filter(Boolean)];
}

export function pieceName({ t }: Speaker, { item, count }: ItemStack): string {
  return (count && count > 1 ? `${t.number(count)} × ` : "") + t.name("item", item ?? BOOK);
}

export function describePiece(session: Speaker, piece: ItemStack = {}): string {
  const details = pieceDetails(session, piece).join(", ");
  return pieceName(session, piece) + (details && ` (${details})`);
}

export function describeShortly(session: Speaker, piece: ItemStack = {}): string {
  const holds = piece.item === BOOK && Object.keys(piece.enchantments ?? {}).length > 0;
  return holds ? pieceDetails(session, piece).join(", ") : describePiece(session, piece);
}
