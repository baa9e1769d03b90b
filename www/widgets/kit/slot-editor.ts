// The controls of one slot: its item, enchantments, wear and prior work.

import { html, nothing, type TemplateResult } from "lit-html";
import { pieceIcon } from "../../art/armor.ts";
import { HIGHEST_LEVELS } from "../../generated/items.ts";
import type { Item, ItemStack, KitSlot, Material, OfferedLevel } from "../../generated/types.ts";
import { SLOTS } from "../gear/names.ts";
import { type Choice, choiceField, choiceGroup } from "../shared/choices.ts";
import { labelled, levelOptions, select } from "../shared/fields.ts";
import { itemPicker, KINDS_OF_GEAR } from "../shared/item-picker.ts";
import { priorWorkOptions } from "../shared/prior-work.ts";
import { wholeNumber } from "../shared/whole-number.ts";
import { pieceName } from "../steps/pieces.ts";
import { writePiece } from "../steps/written.ts";
import type { KitSession } from "./types.ts";

function itemChoice(session: KitSession, { name }: KitSlot): unknown {
  const worn = SLOTS.find((slot) => slot === name);
  if (!worn) return itemPicker(session, name, KINDS_OF_GEAR);
  const choice = (id: string): Choice => [id, session.t.name("material", id), pieceIcon(worn, id as Material)];
  const materials = session.field(name).choices.filter((id) => id !== "none");
  return choiceField(session, name, { look: "hotbar", quiet: true, choices: materials.map(choice), below: nothing });
}

function stackEditor(
  session: KitSession,
  { name, durability, enchantments }: KitSlot,
  stack: ItemStack,
): TemplateResult {
  const { t } = session;
  const { lacking, value } = session.field(name);
  // An armor slot names its piece by the material.
  const item = (SLOTS.some((slot) => slot === name) ? (lacking[0] ?? value) : stack.item) as Item;
  const save = (changed: ItemStack): void => session.set([name, writePiece({ ...stack, ...changed, item })]);
  const row = ({ id }: OfferedLevel): TemplateResult => {
    const level = stack.enchantments?.[id] ?? 0;
    return html`<li>${choiceGroup({
      name: `level-${id}`,
      label: t.name("enchantment", id),
      look: "segments",
      choices: levelOptions(t, 0, HIGHEST_LEVELS[id] ?? 1, level),
      value: String(level),
      choose: (chosen) => save({ enchantments: { ...stack.enchantments, [id]: Number(chosen) } }),
    })}</li>`;
  };
  const best = Object.fromEntries(enchantments.map(({ id, best }) => [id, best]));
  const hasBetter = enchantments.some(({ id, best }) => best > (stack.enchantments?.[id] ?? 0));
  const penalty = stack.penalty ?? 0;
  const priorWork = select("penalty", String(penalty), priorWorkOptions(t, penalty), (chosen) =>
    save({ penalty: Number(chosen) }),
  );
  const wear = (): TemplateResult =>
    wholeNumber(
      "left",
      t.text("durabilityLeft", { durability }),
      Math.max(1, durability - (stack.damage ?? 0)),
      [1, durability],
      (left) => save({ damage: durability - left }),
    );
  return html`<ul class="wanted">${enchantments.map(row)}</ul>
    ${hasBetter ? html`<div class="heading"><button type="button" @click=${() => save({ enchantments: best })}>${t.text("best")}</button></div>` : nothing}
    <div class="fields">${durability > 0 ? wear() : nothing}${labelled("penalty", { label: t.text("priorWork") }, priorWork)}</div>`;
}

export function slotEditor(session: KitSession, slot: KitSlot): TemplateResult {
  const { t } = session;
  const { name, stack } = slot;
  const remove = html`<button type="button" @click=${() => session.set([name, ""])}>${t.text("takeOut")}</button>`;
  return html`<div class="stack editor" role="group" aria-labelledby="editing">
    <div class="heading"><p class="title" id="editing">${stack ? pieceName(session, stack) : session.label(name)}</p>${stack ? remove : nothing}</div>
    ${itemChoice(session, slot)}${stack ? stackEditor(session, slot, stack) : nothing}</div>`;
}
