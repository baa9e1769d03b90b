import { html, nothing, type TemplateResult } from "lit-html";
import { textField } from "../shared/fields.ts";
import { note, unlessBlocked } from "../shared/problems.ts";
import { stats } from "../shared/section.ts";
import { cardText, markEstimate, ownEffectiveness } from "./cards.ts";
import type { TooltipSession } from "./types.ts";

export function trap({ t, screen: { outlook, isPastTraps } }: TooltipSession): unknown {
  const next = outlook.trap;
  if (!next)
    return isPastTraps ? html`<p class="hint">${markEstimate(t, t.text("trap.none"), outlook.estimated)}</p>` : nothing;
  const figures = { level: next.level, reduction: t.percent(next.reduction), extra: Math.ceil(next.extraArmor) };
  return html`<p class="note"><b>${markEstimate(t, t.text("trap.title"), next.estimated)}</b><br />${t.text("trap.sentence", figures)}</p>`;
}

function armorNeeded({ t, screen }: TooltipSession): string {
  const [least, most] = screen.armorNeeded;
  if (most === null) return `≥ ${t.number(least)}`;
  return least === most ? t.number(most) : `${t.number(least)}–${t.number(most)}`;
}

function figures(session: TooltipSession): TemplateResult {
  const { t } = session;
  const { outlook } = session.screen;
  const target = Number(session.value("target")) / 100;
  /** An estimate overrates armor, so each figure errs in a direction of its own. */
  const stat = (
    label: string,
    text: string,
    errs: "high" | "low" | undefined,
    detail?: string,
  ): [string, string, string] => {
    const bias = outlook.estimated && errs && t.text(`estimate.${errs}`);
    return [label, bias ? `≈ ${text}` : text, [detail, bias].filter(Boolean).join(" · ")];
  };
  return html`${stats([
    stat(t.text("answer.effectiveHealth"), t.number(outlook.effectiveHealth, 0), "high"),
    stat(
      t.text("answer.step", { step: outlook.step }),
      t.percent(outlook.reductionAfterStep),
      "high",
      t.text("answer.stepDetail", { gain: t.number(outlook.healthFromStep, 1) }),
    ),
    stat(
      t.text("answer.needed", { target: t.percent(target, 2) }),
      armorNeeded(session),
      target > 0 ? "low" : undefined,
    ),
  ])}${note(outlook.estimated ? `${t.text("estimate")} · ${t.text("estimate.curve")}` : ownEffectiveness(session))}`;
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
  return html`<p>${t.text("calibrate.intro")}</p>
    <div class="fields">${textField(session, "stock-percent")}${textField(session, "effectiveness")}</div>
    ${unlessBlocked(session, () => html`${note(cardText(session).caveat)}${range}`)}`;
}
