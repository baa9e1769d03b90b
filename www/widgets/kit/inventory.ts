// The slots to tap, and the kits to start from.

import { html, nothing, type TemplateResult } from "lit-html";
import { pieceIcon } from "../../art/armor.ts";
import { presets } from "../../generated/kit.js";
import type { KitPreset, KitSlot } from "../../generated/types.ts";
import { SLOTS } from "../gear/names.ts";
import type { Kept } from "../shared/kept.ts";
import type { Change } from "../shared/model.ts";
import { setUndoably, undoButton } from "../shared/undo.ts";
import { describePiece } from "../steps/pieces.ts";
import { stackIcon } from "./icons.ts";
import { slotEditor } from "./slot-editor.ts";
import type { KitSession } from "./types.ts";

/** The armor and both hands, which stand before the hotbar. */
const ALWAYS_SHOWN = 6;

const OPEN: Kept<{ name?: string | undefined }> = { initial: {} };

function emptyLook(session: KitSession, { name }: KitSlot): unknown {
  const worn = SLOTS.find((slot) => slot === name);
  if (worn) return pieceIcon(worn, "none");
  return name.startsWith("hotbar")
    ? html`<b aria-hidden="true">+</b>`
    : html`<small aria-hidden="true">${session.label(name)}</small>`;
}

function slotButton(session: KitSession, slot: KitSlot): TemplateResult {
  const { name, stack, durability } = slot;
  const isOpen = session.kept(OPEN).name === name;
  const count = Object.keys(stack?.enchantments ?? {}).length;
  const words = `${session.label(name)}: ${stack ? describePiece(session, stack) : session.t.name("kit", "empty")}`;
  const bar = stack?.damage
    ? html`<meter value=${1 - stack.damage / durability} low=".25" high=".5" optimum="1" aria-hidden="true"></meter>`
    : nothing;
  return html`<button type="button" class="slot${count > 0 ? " enchanted" : ""}" id="slot-${name}" title=${words} aria-label=${words} aria-expanded=${isOpen}
    @click=${() => session.keep(OPEN, { name: isOpen ? undefined : name })}>${stack ? stackIcon(stack) : emptyLook(session, slot)}
    ${count > 0 ? html`<i aria-hidden="true" data-count=${count}></i>` : nothing}${bar}</button>`;
}

function presetButtons(session: KitSession): TemplateResult {
  const { t } = session;
  const start = (id: KitPreset): void => {
    const [, changes = []] = session.ask(presets).find(([preset]) => preset === id) ?? [];
    session.keep(OPEN, { name: undefined });
    setUndoably(session, changes as Change<"kit">[]);
  };
  const button = (id: KitPreset): TemplateResult =>
    html`<button type="button" @click=${() => start(id)}>${t.name("kit", id)}</button>`;
  return html`<div class="presets" role="group" aria-labelledby="presets"><small id="presets">${t.text("startFrom")}</small>${session.screen.presets.map(button)}${undoButton(session)}</div>`;
}

export function inventoryCard(session: KitSession): TemplateResult {
  const { t, screen } = session;
  const open = screen.slots.find(({ name }) => name === session.kept(OPEN).name);
  const free = screen.slots.find(({ stack }, place) => place >= ALWAYS_SHOWN && !stack);
  const isShown = (slot: KitSlot, place: number): boolean =>
    Boolean(slot.stack) || slot === open || slot === free || (place < ALWAYS_SHOWN && session.field(slot.name).offered);
  return html`<div class="card stack"><p class="title">${t.text("inventory")} <small>${t.text("inventory.hint")}</small></p>
    <div class="inventory">${screen.slots.filter(isShown).map((slot) => slotButton(session, slot))}</div>
    ${open ? slotEditor(session, open) : presetButtons(session)}</div>`;
}
