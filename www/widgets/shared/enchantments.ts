// Enchantments as the parameters of a wish, and in words.

import type { Enchantment, EnchantmentLevels } from "../../generated/types.ts";
import type { Translator } from "../../locales/translator.ts";

type Hyphenated<Id> = Id extends `${infer First}_${infer Rest}` ? `${First}-${Hyphenated<Rest>}` : Id;

export function paramOf(id: Enchantment): Hyphenated<Enchantment> {
  return id.replaceAll("_", "-") as Hyphenated<Enchantment>;
}

/** The label of a parameter that is named for an enchantment. */
export function enchantmentLabel(t: Translator, param: string): string | undefined {
  const id = param.replaceAll("-", "_");
  return t.names.enchantment?.[id] && t.name("enchantment", id);
}

export function enchantmentNames(t: Translator, ids: Enchantment[]): string {
  return t.list(ids.map((id) => t.name("enchantment", id)));
}

export function levelEntries(levels: EnchantmentLevels | null | undefined): [id: Enchantment, level: number][] {
  return Object.entries(levels ?? {}) as [Enchantment, number][];
}

/** As the game writes it: one that has a single level shows none. */
export function levelName(t: Translator, id: string, level: number, maxLevel: number | null | undefined): string {
  return t.name("enchantment", id) + (level === 1 && maxLevel === 1 ? "" : `\u00a0${t.level(level)}`);
}
