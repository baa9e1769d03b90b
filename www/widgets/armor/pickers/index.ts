// The pictures to tap for a threat or a weapon, fetched when their tab opens.

import type { TemplateResult } from "lit-html";
import { weaponIcon } from "../../../art/fight.ts";
import { threatIcon } from "../../../art/threats.ts";
import { itemPicker } from "../../shared/item-picker.ts";
import type { ArmorSession } from "../types.ts";

export { threatPicker as threat } from "./threat-picker.ts";

export function weapon(session: ArmorSession): TemplateResult {
  return itemPicker(session, "weapon", ["sword", "axe", "spear", "mace", "trident", "pickaxe", "shovel", "hoe"], {
    iconOf: weaponIcon,
  });
}

export function attackerIcon(id: string): TemplateResult | undefined {
  return threatIcon(id) ?? weaponIcon(id);
}
