// The players of a fight: their gear, their healing, and the finer points.

import { html, nothing, type TemplateResult } from "lit-html";
import type { FightParam } from "../../../generated/types.ts";
import { gearCard, gearControls } from "../../gear/card.ts";
import { adderList } from "../../shared/adder-list.ts";
import { byName, labelled, namedOptions, singleClick, textField } from "../../shared/fields.ts";
import { pageButtons } from "../../shared/layout.ts";
import { finerParams, HEALING, paramOf, wearerOf } from "../names.ts";
import { killHangsOnRolls } from "../odds.ts";
import type { FightSession, Whose } from "../types.ts";
import { bareControl, weaponControls } from "../weapon.ts";
import { foesCard } from "./foes.ts";
import { forecastOf } from "./forecast.ts";
import { ownValuesHint } from "./own-values.ts";

/** What a player takes before the fight: each as a button that takes it off, and a list to add one. */
function potions(session: FightSession, whose: Whose): TemplateResult {
  const { t } = session;
  const name = paramOf(whose, "potions");
  const taken = session.field(name).linked?.split(";") ?? [];
  const save = (changed: string[]): void => session.set([name, changed.join(";")]);
  const chip = (id: string, place: number): TemplateResult =>
    html`<button type="button" aria-label=${t.text("remove", { name: t.name("consumable", id) })} @click=${singleClick(() => save(taken.toSpliced(place, 1)))}>${t.name("consumable", id)} ×</button>`;
  const offered = session.field(paramOf(whose, "heal")).choices.filter((id) => id !== "none" && !taken.includes(id));
  const options = namedOptions(t, "consumable", offered);
  const hasRoom = taken.length < (session.field(name).limit?.max ?? 0);
  const adder = hasRoom ? adderList(name, t.text("add"), options, (id) => save([...taken, id]), `${name}-add`) : html``;
  return labelled(
    name,
    { label: t.text("field.potions"), wide: true },
    adder,
    html`<div class="chips">${taken.map(chip)}</div>`,
  );
}

function shield(session: FightSession, whose: Whose): unknown {
  const { t, screen } = session;
  if (screen.question === "outlast") return bareControl(session, "blocking");
  return bareControl(
    session,
    paramOf(whose, "guard"),
    screen.blocksWithSwords ? {} : { label: t.text("field.blocking") },
  );
}

function healing(session: FightSession, whose: Whose): TemplateResult {
  const { t } = session;
  const [none = "", ...foods] = session.field(paramOf(whose, "food")).choices;
  const options = {
    food: {
      hint: session.screen.basis ? "" : t.text("hint.food"),
      entries: [...namedOptions(t, "consumable", [none]), ...byName(t, "consumable", foods)],
    },
  };
  return html`<div class="controls">${HEALING.map((name) => bareControl(session, paramOf(whose, name), options[name as "food"]))}
    ${shield(session, whose)}${potions(session, whose)}</div>`;
}

function card(title: string, body: unknown): TemplateResult {
  return html`<div class="card stack" role="group" aria-label=${title}><p class="title">${title}</p>${body}</div>`;
}

export function victimGear(session: FightSession): TemplateResult {
  return gearControls(session, wearerOf(session, "victim-"));
}

function counterattack(session: FightSession): TemplateResult {
  return html`${weaponControls(session, "")}
    <div class="fields shares">${textField(session, "swings-landing")}${textField(session, "attacks-landing")}</div>
    <p class="hint">${session.t.text("hint.landing")}</p>`;
}

export function outlast(session: FightSession): TemplateResult {
  const { t, screen } = session;
  const weapon = screen.fightsBack ? card(t.text("whichWeapon"), counterattack(session)) : nothing;
  return html`${foesCard(session)}${weapon}${gearCard(session, () => nothing)}${pageButtons(session)}${card(t.text("whichHealing"), healing(session, ""))}`;
}

export function duel(session: FightSession): TemplateResult {
  const { t } = session;
  const rival = html`${weaponControls(session, "rival-")}${gearControls(session, wearerOf(session, "rival-"))}${healing(session, "rival-")}`;
  return html`${card(t.text("whichWeapon"), weaponControls(session, ""))}${gearCard(session, () => nothing)}${pageButtons(session)}
    ${card(t.text("whichHealing"), healing(session, ""))}${card(t.text("whichRival"), rival)}
    <div class="card">${textField(session, "seconds")}</div>`;
}

/** The seed and the runs are left out where nothing hangs on them, unless they are set. */
function isIdle(session: FightSession, name: FightParam): boolean {
  if (name !== "seed" && name !== "runs") return false;
  const { value, default: usual, error } = session.field(name);
  return value === usual && !error && !killHangsOnRolls(session) && !forecastOf(session)?.outlook.varies;
}

/** One with a hint takes a whole row, so that its neighbours stay in line. */
function finerControl(session: FightSession, name: FightParam): unknown {
  const hint = ownValuesHint(session, name);
  return bareControl(session, name, { hint, wide: hint !== "" });
}

export function finer(session: FightSession): TemplateResult {
  const { t, screen } = session;
  const [yours, theirs] = finerParams(session);
  const controls = (title: string, names: FightParam[]): TemplateResult =>
    html`<fieldset><legend class="title">${title}</legend><div class="fields finer">${names.map((name) => (isIdle(session, name) ? nothing : finerControl(session, name)))}</div></fieldset>`;
  return html`${controls(t.text("you"), yours)}${theirs.length > 0 ? controls(screen.kill ? session.label("victim") : t.text("rival"), theirs) : nothing}`;
}
