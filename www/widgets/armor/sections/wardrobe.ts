import { html, nothing, type TemplateResult } from "lit-html";
import { wardrobe as wardrobeScreen } from "../../../generated/armor.js";
import type { OwnedPiece, Piece, Slot } from "../../../generated/types.ts";
import { SLOTS } from "../../gear/names.ts";
import { describePiece, describeSet, materialOf } from "../../gear/pieces.ts";
import { singleClick } from "../../shared/fields.ts";
import { gradually } from "../../shared/gradually.ts";
import type { ArmorSession } from "../types.ts";
import { lackingEntry, pieceEditor, removeButton, writePieces } from "./piece-editor.ts";
import { searchAnswer } from "./search.ts";

/** Starts a chest with what the player wears, so that its best set leaves no slot bare. */
function stock(session: ArmorSession, added?: Slot, piece?: Piece): void {
  const ofSlot = (slot: Slot): Piece[] =>
    [session.screen.pieces[slot], ...(piece && slot === added ? [piece] : [])].filter(
      (piece) => materialOf(piece) !== "none",
    );
  session.set(...SLOTS.map((slot) => [`owned-${slot}`, writePieces(ofSlot(slot))] as const));
}

function shelf(session: ArmorSession, slot: Slot, owned: OwnedPiece[], isEmpty: boolean): TemplateResult {
  const param = `owned-${slot}` as const;
  const pieces = owned.map(({ piece }) => piece);
  const save = (changed: Piece[]): void => session.set([param, writePieces(changed)]);
  const row = ({ piece, counts }: OwnedPiece, place: number): TemplateResult => {
    const owner = `${session.label(slot)} ${place + 1}`;
    const remove = removeButton(session.t.text("remove", { name: owner }), () => save(pieces.toSpliced(place, 1)));
    if (!counts) return lackingEntry(session, describePiece(session, piece), remove);
    return html`<div class="entry owned">
      ${pieceEditor(session, { id: `${param}-${place}`, owner, slot }, pieces[place], (changed) => save(pieces.with(place, changed)))}${remove}
    </div>`;
  };
  const next = owned.findLast(({ counts }) => counts)?.piece ?? { material: "iron" };
  const add = html`<button type="button" @click=${singleClick(() => (isEmpty ? stock(session, slot, next) : save([...pieces, next])))}>+ ${session.label(slot)}</button>`;
  return html`<div class="box">${gradually(owned.map(row))}${owned.length < (session.field(param).limit?.max ?? 0) ? add : nothing}</div>`;
}

export function wardrobe(session: ArmorSession): TemplateResult {
  const screen = session.ask(wardrobeScreen);
  const shelves = SLOTS.map((slot) =>
    shelf(
      session,
      slot,
      screen.owned.filter((owned) => owned.slot === slot),
      screen.owned.length === 0,
    ),
  );
  const answer = (): TemplateResult =>
    searchAnswer(session, {
      section: "wardrobe",
      tableId: "outfits",
      screen,
      common: [],
      describe: ({ pieces }) => describeSet(session, pieces),
    });
  const isWearing = SLOTS.some((slot) => session.value(slot) !== "none");
  const start = html`<div class="buttons"><button type="button" class="primary" @click=${singleClick(() => stock(session))}>${session.t.text("wardrobe.start")}</button></div>`;
  return html`<p>${session.t.text("wardrobe.intro")}</p>${screen.owned.length === 0 && isWearing ? start : nothing}
    <div class="stack pair shelves">${shelves}</div>${screen.owned.some(({ counts }) => counts) ? answer() : nothing}`;
}
