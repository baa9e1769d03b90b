// What the player wears: whole sets, four slots, and the enchantments of the open slot or else of all four.

import { html, nothing, type TemplateResult } from "lit-html";
import { pieceIcon } from "../../art/armor.ts";
import type { Enchantment, Material, Slot } from "../../generated/types.ts";
import { type Choice, choiceField, choiceGroup, levelField } from "../shared/choices.ts";
import { levelOptions, namedOptions } from "../shared/fields.ts";
import type { Kept } from "../shared/kept.ts";
import type { Change } from "../shared/model.ts";
import { enchantmentParam, SLOTS } from "./names.ts";
import { levelOf, materialOf, type Protection, protectionOf } from "./pieces.ts";
import type { GearSession } from "./types.ts";

const OPEN: Kept<{ slot?: Slot | undefined }> = { initial: {} };

function materialChoices({ t }: GearSession, slot: Slot, materials: string[]): Choice[] {
  return materials.map((id) => [id, t.name("material", id), pieceIcon(slot, id as Material)]);
}

function wholeSets(session: GearSession): unknown {
  const { sets } = session.screen.gear;
  const value = sets.find((material) => SLOTS.every((slot) => session.value(slot) === material));
  const choices = materialChoices(session, "chest", sets);
  return choiceField(session, "material", { look: "tiles", quiet: true, choices, value, below: nothing });
}

function slotButton(session: GearSession, slot: Slot): TemplateResult {
  const { t, screen } = session;
  const piece = screen.pieces[slot];
  const isOpen = session.kept(OPEN).slot === slot;
  const present = screen.gear.enchantments.filter((own) => levelOf(piece, own) > 0);
  const line = (own: Enchantment): TemplateResult =>
    html`<small>${t.name("short", own)} ${t.level(levelOf(piece, own))}</small>`;
  return html`<button type="button" class="slot${present.length > 0 ? " enchanted" : ""}" id="slot-${slot}" aria-expanded=${isOpen}
    @click=${() => session.keep(OPEN, { slot: isOpen ? undefined : slot })}>${pieceIcon(slot, materialOf(piece))}
    <span><span class="unseen">${session.label(slot)}: </span>${t.name("material", materialOf(piece))}</span>${present.map(line)}</button>`;
}

/** One of the four protections and its level, for a slot or for the whole set. Neither is marked where pieces differ. */
function protection(session: GearSession, slot?: Slot): unknown {
  const { t } = session;
  const { pieces, gear } = session.screen;
  const enchantable = (slot ? [slot] : SLOTS).filter((own) => gear.enchantable.includes(materialOf(pieces[own])));
  const [first, ...rest] = enchantable.map((own) => protectionOf(session, pieces[own]));
  if (!first) return nothing;
  const shared = rest.every(({ kind, level }) => kind === first.kind && level === first.level) ? first : undefined;
  const { kind = "protection", level = 0 } = shared ?? {};
  const changes = (given: Protection, to = slot): Change<"armor">[] =>
    gear.protections.map((own) => [
      enchantmentParam(own, to),
      own === given.kind && given.level ? String(given.level) : "",
    ]);
  const give = (given: Protection): void => session.set(...changes(given));
  // Pieces that differ keep their own kind.
  const giveLevel = (chosen: number): void =>
    shared
      ? give({ kind, level: chosen })
      : session.set(
          ...changes({ kind, level: 0 }),
          ...enchantable.flatMap((own) =>
            changes({ kind: protectionOf(session, pieces[own]).kind ?? kind, level: chosen }, own),
          ),
        );
  return html`<div class="enchanting">${choiceGroup({
    name: "protection-kind",
    label: t.text(slot ? "enchantPiece" : shared ? "allPieces" : "mixedPieces"),
    look: "segments",
    choices: namedOptions(t, "against", gear.protections),
    value: shared?.kind,
    choose: (chosen) => give({ kind: chosen as Enchantment, level: level || gear.maxProtection }),
  })}${choiceGroup({
    name: enchantmentParam(kind, slot),
    label: t.text("level"),
    look: "segments",
    quiet: true,
    choices: levelOptions(t, 0, gear.maxProtection, level),
    value: rest.every((own) => own.level === first.level) ? String(first.level) : undefined,
    choose: (chosen) => giveLevel(Number(chosen)),
  })}</div>`;
}

export function featherFalling(session: GearSession): unknown {
  const { gear, pieces } = session.screen;
  if (!gear.enchantable.includes(materialOf(pieces.feet))) return nothing;
  return levelField(session, "feet-feather-falling", gear.maxFeatherFalling, {
    label: session.t.name("enchantment", "feather_falling"),
  });
}

function slotEditor(session: GearSession, slot: Slot): TemplateResult {
  const choices = materialChoices(session, slot, session.field(slot).choices);
  return html`<div class="stack editor">${choiceField(session, slot, { look: "tiles", choices })}
    ${protection(session, slot)}${slot === "feet" ? featherFalling(session) : nothing}</div>`;
}

/** `below` is drawn at its end, and is told which slot is open. */
export function gearCard(session: GearSession, below: (slot: Slot | undefined) => unknown): TemplateResult {
  const { t } = session;
  const { slot } = session.kept(OPEN);
  return html`<div class="card stack"><p class="title">${t.text("gear")} <small>${t.text("gear.hint")}</small></p>${wholeSets(session)}
    <div class="slots">${SLOTS.map((own) => slotButton(session, own))}</div>
    ${slot ? slotEditor(session, slot) : protection(session)}${below(slot)}</div>`;
}
