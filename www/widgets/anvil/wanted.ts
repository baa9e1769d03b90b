// The enchantments to ask for.

import { html, nothing, type TemplateResult } from "lit-html";
import type { EnchantmentRow } from "../../generated/types.ts";
import { levelField } from "../shared/choices.ts";
import { enchantmentNames, paramOf } from "../shared/enchantments.ts";
import { levelOptions, select } from "../shared/fields.ts";
import type { AnvilSession } from "./types.ts";

/** More levels than these do not fit in a row to tap. */
const MOST_IN_A_ROW = 5;

function levelList(session: AnvilSession, { id }: EnchantmentRow, below: unknown): TemplateResult {
  const name = paramOf(id);
  const { value, topLevel } = session.field(name);
  const options = levelOptions(session.t, 0, topLevel ?? 1, Number(value));
  return html`<div class="choice"><b><label for=${name}>${session.label(name)}</label></b>${select(name, value, options, (level) => session.set([name, level]))}${below}</div>`;
}

/** A rival is only a fault once both are asked for. Until then, the row says what a tap would do. */
function row(session: AnvilSession, enchantment: EnchantmentRow): TemplateResult {
  const { t } = session;
  const { id, wantedRivals, ownRivals } = enchantment;
  const rivals = [...new Set([...ownRivals, ...wantedRivals])];
  const isWanted = session.value(paramOf(id)) !== "0";
  const key = isWanted || ownRivals.length > 0 ? "conflicts" : "replaces";
  const below =
    rivals.length > 0
      ? html`<small class=${isWanted ? "clash" : ""}>${t.text(key, { names: enchantmentNames(t, rivals) })}</small>`
      : "";
  const isLong = (session.field(paramOf(id)).topLevel ?? 0) > MOST_IN_A_ROW;
  return html`<li class=${below ? "rival" : ""}>${isLong ? levelList(session, enchantment, below) : levelField(session, paramOf(id), { below })}</li>`;
}

export function wantedCard(session: AnvilSession): TemplateResult {
  const { t } = session;
  const offered = session.screen.enchantments.filter(({ fits }) => fits);
  const askForTheBest = (): void =>
    session.set(...offered.map(({ id, best }) => [paramOf(id), String(best || "")] as const));
  const button = html`<button type="button" @click=${askForTheBest}>${t.text("best")}</button>`;
  return html`<div class="card stack"><div class="heading"><p class="title">${t.text("whichEnchantments")}</p>${offered.some(({ best }) => best) ? button : nothing}</div>
    <ul class="wanted">${offered.map((enchantment) => row(session, enchantment))}</ul></div>`;
}
