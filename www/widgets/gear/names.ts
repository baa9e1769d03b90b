// The names of the parameters that come in families.

import type { ArmorParam, Enchantment, GearMenu, Slot } from "../../generated/types.ts";
import type { Translator } from "../../locales/translator.ts";
import type { Prefix } from "./types.ts";

export const SLOTS: Slot[] = ["head", "chest", "legs", "feet"];
export const TOTALS = ["armor", "toughness"] as const;
/** The sets that can be compared with the player's own, which is the first. */
export const OTHER_SETS = [2, 3, 4] as const;

/** A wearer's parameter, by its name for the player. A rival's and a victim's `armor` is their material. */
export function wearerParam(prefix: Prefix, name: string): ArmorParam {
  const others: Record<string, string> = { material: "armor", armor: "armor-points" };
  return (prefix + ((prefix && others[name]) || name.replaceAll("_", "-"))) as ArmorParam;
}

/** The parameter of an enchantment, on one slot or on the whole set. */
export function enchantmentParam(enchantment: Enchantment, slot?: Slot, prefix: Prefix = ""): ArmorParam {
  return wearerParam(prefix, slot ? `${slot}-${enchantment}` : enchantment);
}

/** The parameters of some enchantments, on the whole set and on each slot. */
export function enchantmentParams(enchantments: Enchantment[]): ArmorParam[] {
  return enchantments.flatMap((id) => [undefined, ...SLOTS].map((slot) => enchantmentParam(id, slot)));
}

export function gearParams({ gear }: { gear: GearMenu }): ArmorParam[] {
  return ["material", ...SLOTS, ...enchantmentParams(gear.enchantments)];
}

/** The label of a slot's parameter or of an enchantment's. */
export function gearLabel(t: Translator, name: string): string | undefined {
  const [first, ...rest] = name.split("-");
  const slot = SLOTS.find((id) => id === first);
  const enchantment = (slot ? rest : [first, ...rest]).join("_");
  const parts = [
    slot && t.name("slot", slot),
    t.names.enchantment?.[enchantment] && t.name("enchantment", enchantment),
  ];
  return parts.filter(Boolean).join(": ") || undefined;
}
