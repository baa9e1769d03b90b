import { html, nothing, type TemplateResult } from "lit-html";
import { textField } from "../shared/fields.ts";
import { note, unlessBlocked } from "../shared/problems.ts";
import { stats } from "../shared/section.ts";
import { bounded } from "./bounds.ts";
import { asksForPercent, cardText, ownEffectiveness } from "./cards.ts";
import type { TooltipSession } from "./types.ts";

export function trap({ t, screen: { outlook, isPastTraps } }: TooltipSession): unknown {
  const next = outlook.trap;
  if (!next) return isPastTraps ? html`<p class="hint">${t.text("trap.none")}</p>` : nothing;
  const reduction = bounded(t.percent(next.reduction), "at_most", next.estimated);
  const extra = bounded(t.number(Math.ceil(next.extraArmor)), "at_least", next.estimated);
  // Between two levels whose worth is not known, the armor that makes up for the drop has no bound.
  const remedy = outlook.estimated ? "" : t.text("trap.extra", { extra });
  return html`<p class="note"><b>${t.text("trap.title")}</b><br />${t.text("trap.blocks", { level: next.level, reduction })} ${remedy}</p>`;
}

function armorNeeded({ t, screen }: TooltipSession): string {
  const [least, most] = screen.armorNeeded;
  if (most !== null && least !== most) return `${t.number(least)}–${t.number(most)}`;
  return bounded(t.number(least), "at_least", most === null || (screen.outlook.estimated && least > 0));
}

function figures(session: TooltipSession): TemplateResult {
  const { t } = session;
  const { outlook } = session.screen;
  const target = Number(session.value("target")) / 100;
  const atMost = (figure: string): string => bounded(figure, "at_most", outlook.estimated);
  return html`${stats([
    [t.text("health.byArmor"), atMost(t.number(outlook.effectiveHealth, 0))],
    [
      t.text("answer.step", { step: outlook.step }),
      atMost(t.percent(outlook.reductionAfterStep)),
      t.text("answer.stepDetail", { gain: atMost(t.number(outlook.healthFromStep, 1)) }),
    ],
    [t.text("answer.needed", { target: t.percent(target, 2) }), armorNeeded(session)],
  ])}${note(outlook.estimated ? t.text("note.curve") : ownEffectiveness(session))}`;
}

export function answers(session: TooltipSession): TemplateResult {
  return html`<div class="fields">
      ${textField(session, "health", { id: "outlook-health" })}${textField(session, "target", { hint: session.t.text("hint.target") })}
    </div>${unlessBlocked(session, () => figures(session), "answers")}`;
}

export function calibration(session: TooltipSession): TemplateResult {
  const { t } = session;
  const [low, high] = session.screen.tooltip.calibration?.effectiveness.map((value) => t.number(value, 4)) ?? [];
  const range = low && high ? html`<p class="hint">${t.text("calibrated.effectiveness", { low, high })}</p>` : nothing;
  const id = asksForPercent(session) ? "calibrated-percent" : "stock-percent";
  return html`<p>${t.text("calibrate.intro")}</p>
    <div class="fields">${textField(session, "stock-percent", { id })}${textField(session, "effectiveness")}</div>
    ${unlessBlocked(session, () => html`${note(cardText(session).caveat)}${range}`)}`;
}
