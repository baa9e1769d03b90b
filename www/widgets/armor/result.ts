import { html, nothing, type TemplateResult } from "lit-html";
import { headline } from "../shared/problems.ts";
import { describeEncounter } from "./describe.ts";
import { heartRow } from "./icons.ts";
import type { ArmorSession } from "./types.ts";
import { damageRange, heartsText, lethalDamage, verdict, vitals } from "./verdict.ts";

/** The final damage in hearts, and the share blocked. */
export function outcomeLine(session: ArmorSession, t = session.t): string {
  const { worst, damageMin, damageMean } = session.screen.survival;
  const absorbed = Math.min(worst.damage, vitals(session).absorption);
  const line =
    t.text("outcome", {
      hearts: heartsText(t, worst.damage, lethalDamage(session)),
      blocked: t.percent(worst.blocked),
    }) + (absorbed > 0 ? ` · ${t.text("absorbed", { damage: absorbed })}` : "");
  if (damageMin === worst.damage) return line;
  return [t.text("atWorst", { outcome: line }), damageMean === null ? "" : t.text("mean", { mean: damageMean })]
    .filter(Boolean)
    .join(" · ");
}

export function summary(session: ArmorSession): string {
  const { t, screen } = session;
  const damage = damageRange(t, screen.survival, lethalDamage(session));
  return `${describeEncounter(session)}: ${damage} ${t.text("damageTaken")}. ${verdict(session, t, screen.survival)}.`;
}

export function resultPanel(session: ArmorSession): TemplateResult {
  const { t } = session;
  const { survival } = session.screen;
  const { health, absorption } = vitals(session);
  const { worst } = survival;
  const figures = (): TemplateResult => html`<p class="figure-line">
      <b class="big">${damageRange(t, survival, lethalDamage(session))}</b><span>${t.text("damageTaken")}</span>
      <span class="tag">${t.name("edition", session.value("edition"))}</span>
    </p>
    <p class="heart-rows">${heartRow(health, worst.healthLeft, "#ff5560")}${
      absorption + worst.absorptionLeft > 0
        ? heartRow(Math.max(absorption, worst.absorptionLeft), worst.absorptionLeft, "#ffd23f")
        : nothing
    }</p>
    <p class="verdict ${worst.survives ? "" : "dead"}">${verdict(session, t, survival)}</p>
    <p class="hint">${outcomeLine(session)}</p>
    ${session.value("view") === "compact" ? html`<p class="hint">${describeEncounter(session)}</p>${survival.notes.map((note) => html`<p class="warning">${t.text(`note.${note}`)}</p>`)}` : nothing}`;
  return html`<div class="panel" part="result">${headline(session, figures)}</div>`;
}
