import { html, nothing, type TemplateResult } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { pieceIcon } from "../../art/armor.ts";
import type { Material, Slot } from "../../generated/types.ts";
import { levelField, selectField } from "../shared/fields.ts";
import { note } from "../shared/problems.ts";
import { enchantmentParam, SLOTS, TOTALS } from "./names.ts";
import { materialOf, type Protection, protectionOf, protectionSelects } from "./pieces.ts";
import type { ArmorSession } from "./types.ts";

/** Gives a slot, or the whole set, one of the four protections and none of the others. */
function protect(session: ArmorSession, { kind, level }: Protection, slot?: Slot): void {
  const { protections } = session.screen.menu;
  session.set(...protections.map((own) => [enchantmentParam(own, slot), own === kind ? String(level) : ""] as const));
}

function setChips(session: ArmorSession): TemplateResult {
  const { t, screen } = session;
  const worn = (material: Material): boolean => SLOTS.every((slot) => session.value(slot) === material);
  const chip = (material: Material): TemplateResult => html`<label class="chip">
    <input type="radio" name="material" value=${material} .checked=${live(worn(material))}
      @change=${() => session.set(["material", material])} />
    ${pieceIcon("chest", material)}<span>${t.name("material", material)}</span>
  </label>`;
  return html`<fieldset><legend class="title">${t.text("gear")}</legend><div class="chips">${screen.menu.sets.map(chip)}</div></fieldset>`;
}

function wholeSetRow(session: ArmorSession): TemplateResult {
  const { pieces, menu } = session.screen;
  const worn = SLOTS.map((slot) => pieces[slot]).filter((piece) => menu.enchantable.includes(materialOf(piece)));
  const [first = { kind: undefined, level: 0 }, ...rest] = worn.map((piece) => protectionOf(session, piece));
  const shared = rest.every(({ kind, level }) => kind === first.kind && level === first.level) ? first : undefined;
  const owner = session.t.text("allPieces");
  return html`<div class="piece whole"><span>${owner}</span>
    ${protectionSelects(session, { id: "set", owner, enchantable: worn.length > 0 }, shared, (chosen) => protect(session, chosen))}</div>`;
}

function slotRow(session: ArmorSession, slot: Slot): TemplateResult {
  const { menu, pieces } = session.screen;
  const piece = pieces[slot];
  const names = { id: slot, owner: session.label(slot), enchantable: menu.enchantable.includes(materialOf(piece)) };
  const featherFalling = (): unknown =>
    levelField(session, "feet-feather-falling", menu.maxFeatherFalling, {
      id: "boots-feather-falling",
      label: session.t.name("enchantment", "feather_falling"),
    });
  return html`<div class="piece">${pieceIcon(slot, materialOf(piece))}${selectField(session, slot, { quiet: true })}
    ${protectionSelects(session, names, protectionOf(session, piece), (chosen) => protect(session, chosen, slot))}
    ${slot === "feet" && names.enchantable ? html`<div class="beside">${featherFalling()}</div>` : nothing}</div>`;
}

export function gearCard(session: ArmorSession): TemplateResult {
  return html`<div class="card">${setChips(session)}
    <div class="pieces">${wholeSetRow(session)}${SLOTS.map((slot) => slotRow(session, slot))}</div>
    ${TOTALS.some((name) => session.value(name)) ? note(session.t.text("ownTotals")) : nothing}</div>`;
}
