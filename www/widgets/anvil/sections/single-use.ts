// The two slots of one use of the anvil.

import { html, nothing, type TemplateResult } from "lit-html";
import type { Item, ItemStack } from "../../../generated/types.ts";
import { type Choice, choiceGroup } from "../../shared/choices.ts";
import { control, textField } from "../../shared/fields.ts";
import { wholeNumber } from "../../shared/whole-number.ts";
import { BOOK, pieceIcon } from "../../steps/pieces.ts";
import { writePiece } from "../../steps/written.ts";
import type { AnvilSession } from "../types.ts";
import { itemEditor, pieceEditor } from "./piece-editor.ts";

function rightDetails(session: AnvilSession, right: ItemStack): unknown {
  if (!session.field("units").setAsideBy) return textField(session, "units", { hint: session.t.text("hint.units") });
  const save = (piece: ItemStack): void => session.set(["right", writePiece(piece)]);
  const most = session.field("damage").limit?.max ?? 0;
  const wear = wholeNumber("right-damage", session.label("damage"), right.damage ?? 0, [0, most], (damage) =>
    save({ ...right, damage }),
  );
  return html`<div class="box">${pieceEditor(session, "right", right, save, wear)}</div>`;
}

export function singleUse(session: AnvilSession): TemplateResult {
  const { t, screen } = session;
  const { right, material, pieces } = screen;
  const [first = {}] = pieces;
  const twin = session.field("damage").offered ? first.item : null;
  const items = [...new Set([material, twin, BOOK, right?.item])].filter((item): item is Item => Boolean(item));
  const choices = items.map((item): Choice => [item, t.name("item", item), pieceIcon({ item })]);
  const slot = choiceGroup({
    name: "right",
    label: session.label("right"),
    look: "tabs",
    quiet: true,
    choices: [...choices, ["", t.text("use.nothing")]],
    value: right?.item ?? "",
    choose: (item) => session.set(["right", item]),
  });
  return html`<div class="card stack"><p class="title">${t.text("held.item")}</p><div class="box">${itemEditor(session)}</div></div>
    <div class="card stack right-slot"><p class="title">${session.label("right")}</p>${slot}${right ? rightDetails(session, right) : nothing}${control(session, "rename")}</div>`;
}
