import { html, nothing, type TemplateResult } from "lit-html";
import { creatureIcon, PICTURED_CREATURES } from "../../art/fight.ts";
import type { Translator } from "../../locales/translator.ts";
import { type Choice, choiceField } from "../shared/choices.ts";
import { namedOptions, type Option, selectField } from "../shared/fields.ts";
import type { FightSession } from "./types.ts";
import { bareControl, levelRows } from "./weapon.ts";

export function byName(t: Translator, group: string, ids: readonly string[]): Option[] {
  const { compare } = new Intl.Collator(t.language);
  return namedOptions(t, group, ids).sort(([, one], [, other]) => compare(one, other));
}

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
  return html`<div class="card stack"><p class="title">${t.text("whichVictim")}</p>
    ${choiceField(session, "victim", { name: "pictured-victim", look: "hotbar", quiet: true, choices: tiles })}
    ${selectField(session, "victim", { quiet: true, entries: [group(true), group(false)] })}
    <div class="controls">${(["victim-armor", "wolf-armor", "fed"] as const).map((name) => bareControl(session, name))}
      ${session.field("difficulty").setAsideBy ? nothing : bareControl(session, "difficulty")}</div>
    ${session.field("victim-protection").setAsideBy ? nothing : levelRows(session, ["victim-protection"])}</div>`;
}
