// The inputs of the first screen.

import { html, nothing, type TemplateResult } from "lit-html";
import { choiceField, levelField } from "../shared/choices.ts";
import { control, textField } from "../shared/fields.ts";
import { itemPicker, KINDS_OF_GEAR } from "../shared/item-picker.ts";
import type { Section } from "../shared/section.ts";
import { isCustom, isModded } from "./describe.ts";
import type { DurabilitySession } from "./types.ts";

function wearFields(session: DurabilitySession): TemplateResult {
  return html`<div class="fields">${textField(session, "durability")}${textField(session, "amount")}
    ${textField(session, "unbreaking", { id: "any-unbreaking", label: session.t.text("anyUnbreaking") })}
    ${control(session, "is-armor", { wide: true })}</div>`;
}

/** A custom item is nothing without these, so it has them in its card. */
export const WEAR: Section<"durability"> = {
  id: "wear",
  title: "section.wear",
  owns: () => ["durability", "amount"],
  draw: wearFields,
};

export function gameSwitch(session: DurabilitySession): TemplateResult {
  return html`<div class="game">${choiceField(session, "game", { quiet: true })}<p class="hint">${session.t.text("hint.game")}</p></div>`;
}

function modCard(session: DurabilitySession): TemplateResult {
  return html`<div class="card controls">${textField(session, "percent", { hint: session.t.text("hint.percent") })}
    <div>${control(session, "infinity")}${control(session, "single-use")}</div></div>`;
}

export function itemCard(session: DurabilitySession): TemplateResult {
  return html`<div class="card stack">${itemPicker(session, "item", KINDS_OF_GEAR, { title: session.t.text("whichItem") })}
      <div class="controls">${levelField(session, "unbreaking")}${control(session, "use")}
        ${session.field("damage").setAsideBy ? nothing : control(session, "damage")}</div>
      ${isCustom(session) ? wearFields(session) : nothing}
    </div>${isModded(session) ? modCard(session) : nothing}`;
}
