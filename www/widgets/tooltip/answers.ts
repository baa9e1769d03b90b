import { html, nothing, type TemplateResult } from "lit-html";
import { checkField, textField } from "../shared/fields.ts";
import { unlessBlocked } from "../shared/problems.ts";
import { stats } from "../shared/section.ts";
import { caveat, markEstimate } from "./cards.ts";
import type { TooltipSession } from "./types.ts";

function caveatNote(session: TooltipSession): unknown {
  const text = caveat(session);
  return text ? html`<p class="note">${text}</p>` : nothing;
}

export function trap({ t, screen: { outlook, input } }: TooltipSession): unknown {
  const next = outlook.trap;
  if (!next) {
    const { armor, effectiveness, stockPercent } = input.build;
    return armor && effectiveness === null && stockPercent === null
      ? html`<p class="hint">${markEstimate(t, t.text("trap.none"), outlook.estimated)}</p>`
      : nothing;
  }
  const figures = { level: next.level, reduction: t.percent(next.reduction), extra: Math.ceil(next.extraArmor) };
  return html`<p class="note"><b>${markEstimate(t, t.text("trap.title"), next.estimated)}</b><br />${t.text("trap.sentence", figures)}</p>`;
}

export function answers(session: TooltipSession): TemplateResult {
  const { t } = session;
  const { outlook, input } = session.screen;
  const marked = (text: string): string => (outlook.estimated ? `≈ ${text}` : text);
  // Rounded up, since less would miss the target. The nudge keeps float noise from adding a point.
  const needed = Math.ceil(outlook.armorNeeded - 1e-6);
  const figures = (): TemplateResult =>
    html`${stats([
      [t.text("answer.effectiveHealth"), marked(t.number(outlook.effectiveHealth, 0))],
      [
        t.text("answer.step", { step: outlook.step }),
        marked(t.percent(outlook.reductionAfterStep)),
        t.text("answer.stepDetail", { gain: t.number(outlook.healthFromStep, 1) }),
      ],
      [t.text("answer.needed", { target: t.percent(input.question.target ?? 0, 2) }), marked(t.number(needed))],
      [t.text("answer.taken"), marked(t.number(outlook.damageTaken, 1))],
    ])}${caveatNote(session)}`;
  return html`<div class="fields">
      ${textField(session, "health")}${textField(session, "target", { hint: t.text("hint.target") })}
      ${textField(session, "damage")}${textField(session, "penetration")}${checkField(session, "over-time", { wide: true })}
    </div>${unlessBlocked(session, figures)}`;
}

export function calibration(session: TooltipSession): TemplateResult {
  const { t } = session;
  const [low, high] = session.screen.tooltip.calibration?.effectiveness.map((value) => t.number(value, 4)) ?? [];
  const range = low && high ? html`<p class="hint">${t.text("calibrated.effectiveness", { low, high })}</p>` : nothing;
  return html`<p>${t.text("calibrate.intro")}</p>
    <div class="fields">${textField(session, "stock-percent")}${textField(session, "effectiveness")}</div>
    ${unlessBlocked(session, () => html`${caveatNote(session)}${range}`)}`;
}
