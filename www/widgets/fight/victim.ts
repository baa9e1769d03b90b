import { html, nothing, type TemplateResult } from "lit-html";
import { creatureIcon, PICTURED_CREATURES } from "../../art/fight.ts";
import { isDressed } from "../gear/pieces.ts";
import { type Choice, choiceField } from "../shared/choices.ts";
import { byName, type Option, selectField } from "../shared/fields.ts";
import { later } from "./lazy.ts";
import type { FightSession } from "./types.ts";
import { bareControl } from "./weapon.ts";

export function victimCard(session: FightSession): TemplateResult {
  const { t, screen } = session;
  const { choices } = session.field("victim");
  const pictured = PICTURED_CREATURES.filter((id) => choices.includes(id));
  const tiles = pictured.map((id): Choice => [id, t.name("creature", id), creatureIcon(id)]);
  const group = (isHostile: boolean): { label: string; options: Option[] } => ({
    label: t.text(isHostile ? "hostile" : "otherCreatures"),
    options: byName(
      t,
      "creature",
      choices.filter((id) => screen.menu.hostile.some((known) => known === id) === isHostile),
    ),
  });
  // A mob is most often bare, so its four slots show only once it wears something.
  const hasGear = session.value("victim") === "player" || isDressed(screen.victimPieces);
  return html`<div class="card stack"><div class="titled"><p class="title">${t.text("whichVictim")}</p>${selectField(session, "victim", { quiet: true, entries: [group(true), group(false)] })}</div>
    ${choiceField(session, "victim", { name: "pictured-victim", look: "hotbar", quiet: true, choices: tiles })}
    ${hasGear ? later(session, "victimGear") : nothing}
    <div class="controls">${hasGear ? nothing : bareControl(session, "victim-armor")}${bareControl(session, "wolf-armor")}${bareControl(session, "fed")}
      ${session.field("difficulty").setAsideBy ? nothing : bareControl(session, "difficulty")}</div></div>`;
}
