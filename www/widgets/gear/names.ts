// The names of the parameters that come in families.

import type { ArmorParam, Enchantment, GearMenu, Slot } from "../../generated/types.ts";
import type { Translator } from "../../locales/translator.ts";

export const SLOTS: Slot[] = ["head", "chest", "legs", "feet"];
export const TOTALS = ["armor", "toughness"] as const;
/** The sets that can be compared with the player's own, which is the first. */
export const OTHER_SETS = [2, 3, 4] as const;

type Kebab<Id extends string> = Id extends `${infer Start}_${infer Rest}` ? `${Start}-${Kebab<Rest>}` : Id;

/** The parameter of an enchantment, on one slot or on the whole set. */
export function enchantmentParam(enchantment: Enchantment, slot?: Slot): ArmorParam {
  const name = enchantment.replaceAll("_", "-") as Kebab<Enchantment>;
  return slot ? `${slot}-${name}` : name;
}

/** The parameters of some enchantments, on the whole set and on each slot. */
export function enchantmentParams(enchantments: Enchantment[]): ArmorParam[] {
  return enchantments.flatMap((own) => [undefined, ...SLOTS].map((slot) => enchantmentParam(own, slot)));
}

export function gearParams({ gear }: { gear: GearMenu }): ArmorParam[] {
  return ["material", ...SLOTS, ...enchantmentParams(gear.enchantments)];
}

/** The label of a slot's parameter or of an enchantment's. */
export function gearLabel(t: Translator, gear: GearMenu, name: string): string | undefined {
  const slot = SLOTS.find((own) => name === own || name.startsWith(`${own}-`));
  const enchantment = gear.enchantments.find((own) => enchantmentParam(own, slot) === name);
  const parts = [slot && t.name("slot", slot), enchantment && t.name("enchantment", enchantment)];
  return parts.filter(Boolean).join(": ") || undefined;
}
