import { html, nothing, type TemplateResult } from "lit-html";
import { outfits } from "../../../generated/armor.js";
import type { Piece, Slot } from "../../../generated/types.ts";
import { unlessBlocked } from "../../shared/problems.ts";
import { table } from "../../shared/table.ts";
import { describeSet, SLOTS } from "../pieces.ts";
import type { ArmorSession } from "../types.ts";
import { goalEditor, ranking, winner } from "./goals.ts";
import { pieceEditor, removeButton, writePieces } from "./piece-editor.ts";

function ownedIn(session: ArmorSession, slot: Slot): Piece[] {
  return session.screen.input.wardrobe[slot] ?? [];
}

function shelf(session: ArmorSession, slot: Slot): TemplateResult {
  const { t } = session;
  const param = `owned-${slot}`;
  const owned = ownedIn(session, slot);
  const save = (pieces: Piece[]): void => session.set({ [param]: writePieces(pieces) || undefined });
  const row = (piece: Piece, place: number): TemplateResult => {
    const owner = `${session.label(slot)} ${place + 1}`;
    return html`<div class="entry owned">
      ${pieceEditor(session, { id: `${param}-${place}`, owner, slot }, piece, (changed) => save(owned.with(place, changed)))}
      ${removeButton(t.text("remove", { name: owner }), () => save(owned.toSpliced(place, 1)))}
    </div>`;
  };
  const add = html`<button type="button" @click=${() => save([...owned, owned.at(-1) ?? { material: "iron" }])}>+ ${session.label(slot)}</button>`;
  return html`<div class="box">${owned.map(row)}${owned.length < (session.field(param).limit?.max ?? 0) ? add : nothing}</div>`;
}

export function wardrobe(session: ArmorSession): TemplateResult {
  const { t } = session;
  const answer = (): TemplateResult => {
    const best = session.ask("outfits", outfits);
    return html`<div class="boxes">${goalEditor(session, "wardrobe")}${unlessBlocked(session, () => winner(session, best, { armor: undefined, toughness: undefined }))}</div>
      ${
        session.isBlocked
          ? ""
          : table(
              session,
              ranking(session, "outfits", best, ({ pieces }) => describeSet(session, pieces)),
            )
      }`;
  };
  return html`<p>${t.text("wardrobe.intro")}</p><div class="stack pair shelves">${SLOTS.map((slot) => shelf(session, slot))}</div>
    ${SLOTS.some((slot) => ownedIn(session, slot).length > 0) ? answer() : nothing}`;
}
