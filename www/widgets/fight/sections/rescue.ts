// What would let the player last.

import { html, nothing, type TemplateResult } from "lit-html";
import type { FightAdvice, Forecast, Remedy } from "../../../generated/types.ts";
import type { Translator } from "../../../locales/translator.ts";
import { singleClick } from "../../shared/fields.ts";
import type { Change } from "../../shared/model.ts";
import { goTo } from "../../shared/section.ts";
import { setUndoably, undoable, undoButton } from "../../shared/undo.ts";
import type { FightSession } from "../types.ts";
import { forecastOf } from "./forecast.ts";

function protectionName(t: Translator, level: number): string {
  return `${t.name("enchantment", "protection")} ${t.level(level)}`;
}

function remedyName(t: Translator, remedy: Remedy): string {
  if ("totems" in remedy) return `${remedy.totems} × ${t.text("totem")}`;
  if ("protection" in remedy) return protectionName(t, remedy.protection);
  if ("strength" in remedy) return `${t.name("effect", "strength")} ${t.level(remedy.strength)}`;
  if ("weapon" in remedy) return `${t.name("enchantment", remedy.weapon[0])} ${t.level(remedy.weapon[1])}`;
  const { count, item, below } = remedy.healing;
  return t.text("rule", { count, item: t.name("consumable", item), hearts: below / 2 });
}

/** The family of texts: a player who fights back wants to win, and not only to last. */
function aim({ screen }: FightSession): "victory" | "rescue" {
  return screen.fightsBack ? "victory" : "rescue";
}

/** What stands in for advice, or beside it. */
function remarks(session: FightSession, { done, advice, isCutShort, weaker }: Forecast): string[] {
  const { t } = session;
  if (!done) return [t.text("rescue.seeking")];
  const lines = isCutShort ? [t.text("rescue.cutShort")] : advice?.length ? [] : [t.text(`${aim(session)}.none`)];
  if (!weaker) return lines;
  const armor = "material" in weaker ? t.name("material", weaker.material) : protectionName(t, weaker.protection);
  return [t.text("weakerLasts", { armor, hearts: Number(session.value("heal-below")) / 2 }), ...lines];
}

export function adviceSentences(session: FightSession, forecast: Forecast): string[] {
  const { t } = session;
  if (!forecast.advice) return [];
  const sentence = ({ remedy, chance }: FightAdvice): string =>
    t.text(`${aim(session)}.${chance < 1 ? "odds" : "sure"}`, {
      help: remedyName(t, remedy),
      chance: t.percent(chance),
    });
  return [...(forecast.done ? forecast.advice.map(sentence) : []), ...remarks(session, forecast)];
}

/** The inputs that a remedy sets are far from its button, so this says what it did. */
function triedLine(session: FightSession): unknown {
  const help = undoable(session);
  return help
    ? html`<div class="odds tried"><p class="heading"><b>${session.t.text("tried", { help })}</b>${undoButton(session)}</p></div>`
    : nothing;
}

export function adviceCard(session: FightSession): unknown {
  return [triedLine(session), remedies(session)];
}

function remedies(session: FightSession): unknown {
  const { t } = session;
  const forecast = forecastOf(session);
  if (!forecast?.advice || session.isBlocked) return nothing;
  const line = ({ remedy, chance, changes }: FightAdvice, place: number): TemplateResult => {
    const take = (event: Event): void => {
      goTo(event, ".calculator");
      setUndoably(session, changes as Change<"fight">[], remedyName(t, remedy));
    };
    const odds =
      chance < 1
        ? html` <small>${t.percent(chance)} ${t.text(session.screen.fightsBack ? "chanceToWin" : "chanceToLast")}</small>`
        : nothing;
    return html`<li><span id="remedy-${place}">${remedyName(t, remedy)}${odds}</span><button type="button" aria-describedby="remedy-${place}" @click=${singleClick(take)}>${t.text("tryIt")}</button></li>`;
  };
  const offers = forecast.done && forecast.advice.length > 0;
  return html`<div class="odds advice stack" aria-busy=${!forecast.done}>
    ${remarks(session, forecast).map((remark) => html`<p>${remark}</p>`)}
    ${offers ? html`<p><b>${t.text(`${aim(session)}.title`)}</b></p><ul>${forecast.advice.map(line)}</ul>` : nothing}</div>`;
}
