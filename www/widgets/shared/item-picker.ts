import { html, nothing, type TemplateResult } from "lit-html";
import { itemIcon, itemParts } from "../../art/items.ts";
import type { Tool } from "../../generated/types.ts";
import { choiceGroup } from "./choices.ts";
import { selectField } from "./fields.ts";
import type { Param } from "./model.ts";
import type { Session } from "./session.ts";

const USUAL_MATERIAL = "diamond";
/** Two rows of a hotbar. */
export const KINDS_OF_GEAR = [
  ...["pickaxe", "axe", "shovel", "hoe", "sword", "spear", "mace", "trident"],
  ...["helmet", "chestplate", "leggings", "boots", "elytra", "shield", "bow", "fishing_rod"],
];

/** The list of all, which names the choice, a row of kinds, and a row of the chosen kind's materials. */
export function itemPicker<T extends Tool>(
  session: Session<T>,
  name: Param<T>,
  kinds: string[],
  { title = "", iconOf = itemIcon } = {},
): TemplateResult {
  const { t } = session;
  const { value, choices } = session.field(name);
  const chosen = itemParts(value);
  const ofKind = (kind: string): string[] => choices.filter((id) => itemParts(id).kind === kind);
  const alike = (ids: string[]): string | undefined =>
    [chosen.material, USUAL_MATERIAL]
      .map((material) => ids.find((id) => itemParts(id).material === material))
      .find(Boolean) ?? ids[0];
  const row = (part: "kind" | "material", ids: string[]): TemplateResult =>
    choiceGroup({
      name: `${name}-${part}`,
      label: t.text(`item.${part}`),
      look: "hotbar",
      quiet: true,
      choices: ids.map((id) => [id, t.name("item", id), iconOf(id)]),
      value,
      choose: (id) => session.set([name, id]),
    });
  return html`<div class="titled">${title ? html`<p class="title">${title}</p>` : nothing}${selectField(session, name, { quiet: true })}</div>${row(
    "kind",
    kinds.flatMap((kind) => alike(ofKind(kind)) ?? []),
  )}
    ${chosen.material ? row("material", ofKind(chosen.kind)) : nothing}`;
}
