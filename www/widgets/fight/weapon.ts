// The controls of an attack.

import { html, nothing, type TemplateResult } from "lit-html";
import { weaponIcon } from "../../art/fight.ts";
import type { FightParam } from "../../generated/types.ts";
import { choiceField, levelField } from "../shared/choices.ts";
import { control, type FieldOptions } from "../shared/fields.ts";
import { itemPicker } from "../shared/item-picker.ts";
import { asksForPace, bareLabel, paramOf } from "./names.ts";
import type { FightSession, Whose } from "./types.ts";

const KINDS = ["sword", "axe", "mace", "spear", "trident", "bow", "crossbow", "strong_harming"];

/** A control under a heading that says whose it is. One that does not count is left out. */
export function bareControl(session: FightSession, name: FightParam, options: FieldOptions = {}): unknown {
  if (session.field(name).setAsideBy && !session.field(name).linked) return nothing;
  return control(session, name, { label: bareLabel(session.t, name), ...options });
}

/** A row of levels to tap for each that counts. */
export function levelRows(session: FightSession, names: FightParam[]): TemplateResult {
  const row = (name: FightParam): TemplateResult =>
    html`<li>${levelField(session, name, { label: bareLabel(session.t, name) })}</li>`;
  return html`<ul class="wanted">${names.filter((name) => !session.field(name).setAsideBy).map(row)}</ul>`;
}

export function weaponControls(session: FightSession, whose: Whose, title = ""): TemplateResult {
  const { t, screen } = session;
  const mode = paramOf(whose, "mode");
  return html`${itemPicker(session, paramOf(whose, "weapon"), KINDS, { title, iconOf: weaponIcon })}
    ${session.field(mode).choices.length > 1 ? choiceField(session, mode, { quiet: true }) : nothing}
    ${levelRows(
      session,
      [...screen.menu.enchantments, "strength"].map((name) => paramOf(whose, name)),
    )}
    <div class="controls">${["height", "speed"].map((name) => bareControl(session, paramOf(whose, name)))}
      ${asksForPace(session, whose) ? bareControl(session, paramOf(whose, "every"), { hint: t.text("hint.ownPace") }) : nothing}
      ${bareControl(session, paramOf(whose, "critical"))}</div>`;
}
