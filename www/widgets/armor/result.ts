import { html, nothing, type TemplateResult } from "lit-html";
import { heartRow } from "../../art/armor.ts";
import { defaultsWarning, headline, warnings } from "../shared/problems.ts";
import { describeEncounter, describeLacking, editionName } from "./describe.ts";
import type { ArmorSession } from "./types.ts";
import { damageRange, heartsText, verdictText } from "./verdict.ts";

/** The final damage in hearts, and the share blocked. */
export function outcomeLine(session: ArmorSession, t = session.t): string {
  const { survival } = session.screen;
  const { worst, damageMin, damageMean, absorbed } = survival;
  const blocked = worst.estimate ? t.format(worst.blocked, { style: "percent" }) : t.percent(worst.blocked);
  const line =
    t.text("outcome", { hearts: heartsText(t, worst.damage, survival), blocked }) +
    (absorbed > 0 ? ` · ${t.text("absorbed", { damage: t.number(absorbed, worst.estimate ? 1 : 2) })}` : "");
  if (damageMin === worst.damage) return line;
  return [t.text("atWorst", { outcome: line }), damageMean === null ? "" : t.text("mean", { mean: damageMean })]
    .filter(Boolean)
    .join(" · ");
}

export function summary(session: ArmorSession): string {
  const { t } = session;
  const { survival, health } = session.screen;
  const damage = `${damageRange(t, survival)} ${t.text("damageTaken")}`;
  const sentence = `${describeEncounter(session)} · ${editionName(session)}: ${damage}. ${verdictText(t, survival, health)}.`;
  return `${sentence} ${defaultsWarning(session)}`.trim();
}

/** What an edition's name does not say of it: which other versions it serves, or what it leaves out and why. */
export function editionHint(session: ArmorSession): string {
  return session.t.optional(`edition.${session.value("edition")}`) ?? "";
}

/** What the full view says with its controls and cards. */
function setting(session: ArmorSession): TemplateResult {
  const notes = session.screen.survival.notes.map((note) => session.t.text(`note.${note}`));
  const limits = session.screen.survival.worst.estimate ? editionHint(session) : "";
  return html`<p class="hint">${describeEncounter(session)}</p>${warnings([describeLacking(session), ...notes])}
    ${limits ? html`<p class="hint">${limits}</p>` : nothing}`;
}

export function resultPanel(session: ArmorSession): TemplateResult {
  const { t } = session;
  const { survival, health, absorption } = session.screen;
  const { worst } = survival;
  const figures = (): TemplateResult => html`<p class="figure-line">
      <b class="big">${damageRange(t, survival)}</b><span>${t.text("damageTaken")}</span>
      <span class="tag">${editionName(session)}</span>
    </p>
    <p class="heart-rows">${heartRow(health, worst.healthLeft, "#ff5560")}${
      absorption + worst.absorptionLeft > 0
        ? heartRow(Math.max(absorption, worst.absorptionLeft), worst.absorptionLeft, "#ffd23f")
        : nothing
    }</p>
    <p class="verdict ${worst.survives ? "" : "dead"}">${verdictText(t, survival, health)}</p>
    <p class="hint">${outcomeLine(session)}</p>
    ${session.value("view") === "compact" ? setting(session) : nothing}`;
  return html`<div class="panel" part="result">${headline(session, figures)}</div>`;
}
