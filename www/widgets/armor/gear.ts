import { html, nothing, type TemplateResult } from "lit-html";
import { live } from "lit-html/directives/live.js";
import type { Material, Slot } from "../../generated/types.ts";
import { levelField, selectField } from "../shared/fields.ts";
import { fieldProblem } from "../shared/problems.ts";
import { type Patch, unset } from "../shared/session.ts";
import { pieceIcon } from "./icons.ts";
import { enchantmentParam, materialOf, type Protection, protectionOf, protectionSelects, SLOTS } from "./pieces.ts";
import type { ArmorSession } from "./types.ts";

const TOTALS = ["armor", "toughness"];

function unsetProtections({ screen }: ArmorSession, slots: (Slot | undefined)[]): Patch {
  return unset(slots.flatMap((slot) => screen.menu.protections.map((kind) => enchantmentParam(kind, slot))));
}

function setChips(session: ArmorSession): TemplateResult {
  const { t, screen } = session;
  const worn = (material: Material): boolean => SLOTS.every((slot) => session.value(slot) === material);
  const chip = (material: Material): TemplateResult => html`<label class="chip">
    <input type="radio" name="material" value=${material} .checked=${live(worn(material))}
      @change=${() => session.set({ ...unset([...SLOTS, ...TOTALS]), material })} />
    ${pieceIcon("chest", material)}<span>${t.name("material", material)}</span>
  </label>`;
  return html`<fieldset><legend class="title">${t.text("gear")}</legend><div class="chips">${screen.menu.sets.map(chip)}</div>
    ${fieldProblem(session, "material", "material-problem")}</fieldset>`;
}

function wholeSetRow(session: ArmorSession): TemplateResult {
  const { defender } = session.screen.input.encounter;
  const worn = SLOTS.map((slot) => defender?.[slot]).filter((piece) =>
    session.screen.menu.enchantable.includes(materialOf(piece)),
  );
  const [first = { kind: undefined, level: 0 }, ...rest] = worn.map((piece) => protectionOf(session, piece));
  const shared = rest.every(({ kind, level }) => kind === first.kind && level === first.level) ? first : undefined;
  const choose = ({ kind, level }: Protection): void =>
    session.set({
      ...unsetProtections(session, [undefined, ...SLOTS]),
      ...(kind && { [enchantmentParam(kind)]: String(level) }),
    });
  const owner = session.t.text("allPieces");
  return html`<div class="piece whole"><span>${owner}</span>
    ${protectionSelects(session, { id: "set", owner, enchantable: worn.length > 0 }, shared, choose)}</div>`;
}

function slotRow(session: ArmorSession, slot: Slot): TemplateResult {
  const { menu, input } = session.screen;
  const piece = input.encounter.defender?.[slot];
  const choose = ({ kind, level }: Protection): void =>
    session.set({
      ...unsetProtections(session, [slot]),
      [enchantmentParam(kind ?? "protection", slot)]: kind ? String(level) : "0",
    });
  const names = { id: slot, owner: session.label(slot), enchantable: menu.enchantable.includes(materialOf(piece)) };
  const featherFalling = levelField(session, "feet-feather-falling", menu.maxFeatherFalling, {
    id: "boots-feather-falling",
    label: session.t.name("enchantment", "feather_falling"),
  });
  return html`<div class="piece">${pieceIcon(slot, materialOf(piece))}${selectField(session, slot, { quiet: true })}
    ${protectionSelects(session, names, protectionOf(session, piece), choose)}
    ${slot === "feet" ? html`<div class="beside">${featherFalling}</div>` : nothing}</div>`;
}

export function gearCard(session: ArmorSession): TemplateResult {
  return html`<div class="card">${setChips(session)}
    <div class="pieces">${wholeSetRow(session)}${SLOTS.map((slot) => slotRow(session, slot))}</div>
    ${TOTALS.some((name) => session.value(name)) ? html`<p class="note">${session.t.text("ownTotals")}</p>` : nothing}</div>`;
}
