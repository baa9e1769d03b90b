// Figures for servers and mods, in place of the game's own.

import { html, nothing, type TemplateResult } from "lit-html";
import type { FightParam } from "../../../generated/types.ts";
import { checkField } from "../../shared/fields.ts";
import { CUSTOM_MOB, CUSTOM_WEAPON, customParams, paramsOf } from "../names.ts";
import type { FightSession, Whose } from "../types.ts";
import { bareControl } from "../weapon.ts";

const PROTECTIONS = ["protection", "fire-protection", "blast-protection", "projectile-protection"];

/** A threat with a damage of its own is no listed one. */
function customThreat(session: FightSession): unknown {
  if (session.screen.question !== "outlast" || session.field("threat").setAsideBy) return nothing;
  const make = (): void =>
    session.set(
      ["threat-damage", session.value("threat-damage")],
      ["threat-type", "mob_attack"],
      ["threat-by-mob", "true"],
    );
  return html`<div class="buttons"><button type="button" @click=${make}>${session.t.text("custom.threat")}</button></div>`;
}

export function custom(session: FightSession): TemplateResult {
  const { t, screen } = session;
  const group = (title: string, names: FightParam[]): unknown => {
    const counting = names.filter((name) => !session.field(name).setAsideBy);
    // The levels have rows to tap elsewhere, which end at survival's highest.
    const controls = counting.map((name) => bareControl(session, name, { id: `custom-${name}` }));
    return counting.length > 0
      ? html`<fieldset><legend class="title">${title}</legend><div class="fields finer">${controls}</div></fieldset>`
      : nothing;
  };
  const ofAPlayer = (whose: Whose): FightParam[] =>
    paramsOf(whose, [...CUSTOM_WEAPON, ...screen.menu.enchantments, "strength", ...PROTECTIONS]);
  const ofItsHit: FightParam[] = screen.threatControls.includes("threat-damage")
    ? ["threat-damage", "threat-every"]
    : [];
  const ofTheMob = [...CUSTOM_MOB.filter((name) => customParams(session).includes(name)), ...ofItsHit];
  return html`<p class="hint">${t.text("custom.intro")}</p>${group(t.text("custom.mob"), ofTheMob)}${customThreat(session)}
    ${group(t.text("you"), ofAPlayer(""))}${group(t.text("rival"), ofAPlayer("rival-"))}
    <div class="fields">${checkField(session, "uncapped", { wide: true, hint: t.text("hint.uncapped") })}</div>`;
}
