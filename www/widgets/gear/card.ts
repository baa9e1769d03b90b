// What someone wears: whole sets, four slots, and the enchantments of the open slot or else of all four.

import { html, nothing, type TemplateResult } from "lit-html";
import { pieceIcon } from "../../art/armor.ts";
import type { Enchantment, Material, Slot } from "../../generated/types.ts";
import { type Choice, choiceField, choiceGroup, levelField } from "../shared/choices.ts";
import { levelOptions, namedOptions } from "../shared/fields.ts";
import type { Kept } from "../shared/kept.ts";
import type { Change } from "../shared/model.ts";
import { enchantmentParam, SLOTS, wearerParam } from "./names.ts";
import { enchantmentsOf, materialOf, type Protection, protectionOf, withLevel } from "./pieces.ts";
import type { GearSession, Prefix, Wearer } from "./types.ts";

const MOST_NAMED = 3;
const OPEN: Kept<Partial<Record<Prefix, Slot | undefined>>> = { initial: {} };

function materialChoices({ t }: GearSession, slot: Slot, materials: string[]): Choice[] {
  return materials.map((id) => [id, t.name("material", id), pieceIcon(slot, id as Material)]);
}

function wholeSets(session: GearSession, { prefix, pieces }: Wearer): unknown {
  const { sets } = session.screen.gear;
  const value = sets.find((material) => SLOTS.every((slot) => materialOf(pieces[slot]) === material));
  const choices = materialChoices(session, "chest", sets);
  return choiceField(session, wearerParam(prefix, "material"), {
    look: "tiles",
    quiet: true,
    choices,
    value,
    below: nothing,
  });
}

function slotButton(session: GearSession, { prefix, pieces }: Wearer, slot: Slot): TemplateResult {
  const { t } = session;
  const [piece, open] = [pieces[slot], session.kept(OPEN)];
  const isOpen = open[prefix] === slot;
  const present = enchantmentsOf(piece);
  // A real kit's piece has too many to list, so it names those that the page can change.
  const named =
    present.length > MOST_NAMED ? present.filter((id) => session.screen.gear.enchantments.includes(id)) : present;
  const line = (id: Enchantment): TemplateResult =>
    html`<small>${withLevel(session, t.name(t.names.short?.[id] ? "short" : "enchantment", id), piece, id)}</small>`;
  return html`<button type="button" class="slot${present.length > 0 ? " enchanted" : ""}" id="${prefix}slot-${slot}" aria-expanded=${isOpen}
    @click=${() => session.keep(OPEN, { ...open, [prefix]: isOpen ? undefined : slot })}>${pieceIcon(slot, materialOf(piece))}
    <span><span class="unseen">${session.label(wearerParam(prefix, slot))}: </span>${t.name("material", materialOf(piece))}</span>${named.map(line)}
    ${named.length < present.length ? html`<small>+${present.length - named.length}</small>` : nothing}</button>`;
}

/** One of the four protections and its level, for a slot or for the whole set. Neither is marked where pieces differ. */
function protection(session: GearSession, { prefix, pieces }: Wearer, slot?: Slot): unknown {
  const { t } = session;
  const { gear } = session.screen;
  const enchantable = (slot ? [slot] : SLOTS).filter((worn) => gear.enchantable.includes(materialOf(pieces[worn])));
  const [first, ...rest] = enchantable.map((worn) => protectionOf(session, pieces[worn]));
  if (!first) return nothing;
  const shared = rest.every(({ kind, level }) => kind === first.kind && level === first.level) ? first : undefined;
  const { kind = "protection", level = 0 } = shared ?? {};
  const changes = (given: Protection, to = slot): Change<"armor">[] =>
    gear.protections.map((id) => [
      enchantmentParam(id, to, prefix),
      id === given.kind && given.level ? String(given.level) : "",
    ]);
  const give = (given: Protection): void => session.set(...changes(given));
  // Pieces that differ keep their own kind.
  const giveLevel = (chosen: number): void =>
    shared
      ? give({ kind, level: chosen })
      : session.set(
          ...changes({ kind, level: 0 }),
          ...enchantable.flatMap((worn) =>
            changes({ kind: protectionOf(session, pieces[worn]).kind ?? kind, level: chosen }, worn),
          ),
        );
  return html`<div class="enchanting">${choiceGroup({
    name: `${prefix}protection-kind`,
    label: t.text(slot ? "enchantPiece" : shared ? "allPieces" : "mixedPieces"),
    look: "segments",
    choices: namedOptions(t, "against", gear.protections),
    value: shared?.kind,
    choose: (chosen) => give({ kind: chosen as Enchantment, level: level || gear.maxProtection }),
  })}${choiceGroup({
    name: enchantmentParam(kind, slot, prefix),
    label: t.text("level"),
    look: "segments",
    quiet: true,
    choices: levelOptions(t, 0, gear.maxProtection, level),
    value: rest.every((other) => other.level === first.level) ? String(first.level) : undefined,
    choose: (chosen) => giveLevel(Number(chosen)),
  })}</div>`;
}

export function thePlayer({ screen }: GearSession): Wearer {
  return { prefix: "", pieces: screen.pieces };
}

export function featherFalling(session: GearSession, { prefix, pieces }: Wearer): unknown {
  if (!session.screen.gear.enchantable.includes(materialOf(pieces.feet))) return nothing;
  return levelField(session, enchantmentParam("feather_falling", "feet", prefix), {
    label: session.t.name("enchantment", "feather_falling"),
  });
}

function slotEditor(session: GearSession, wearer: Wearer, slot: Slot): TemplateResult {
  const name = wearerParam(wearer.prefix, slot);
  const choices = materialChoices(session, slot, session.field(name).choices);
  return html`<div class="stack editor">${choiceField(session, name, { look: "tiles", choices })}
    ${protection(session, wearer, slot)}${slot === "feet" ? featherFalling(session, wearer) : nothing}</div>`;
}

export function gearControls(session: GearSession, wearer: Wearer): TemplateResult {
  const slot = session.kept(OPEN)[wearer.prefix];
  return html`<div class="sets">${wholeSets(session, wearer)}</div>
    <div class="slots">${SLOTS.map((worn) => slotButton(session, wearer, worn))}</div>
    ${slot ? slotEditor(session, wearer, slot) : protection(session, wearer)}`;
}

/** The player's. `below` is drawn at its end, and is told which slot is open. */
export function gearCard(session: GearSession, below: (slot: Slot | undefined) => unknown): TemplateResult {
  const { t } = session;
  return html`<div class="card stack"><p class="title">${t.text("gear")} <small>${t.text("gear.hint")}</small></p>
    ${gearControls(session, thePlayer(session))}${below(session.kept(OPEN)[""])}</div>`;
}
