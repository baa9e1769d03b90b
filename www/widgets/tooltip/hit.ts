// The whole path of a hit.

import { html, type TemplateResult } from "lit-html";
import type { HitPath, TakenHit, TooltipParam } from "../../generated/types.ts";
import type { Translator } from "../../locales/translator.ts";
import { checkField, textField } from "../shared/fields.ts";
import { note, unlessBlocked } from "../shared/problems.ts";
import { stats } from "../shared/section.ts";
import { table } from "../shared/table.ts";
import type { TableModel } from "../shared/table-model.ts";
import { describeSettings, describeValue } from "../shared/words.ts";
import { cardText, markEstimate, ownEffectiveness } from "./cards.ts";
import type { TooltipSession } from "./types.ts";

/** What may differ between two builds. */
export const STATS = ["armor", "mitigation-chance", "mitigation-strength", "resistance", "health"] as const;
export const HIT_PARAMS: TooltipParam[] = [...STATS.slice(1), "damage", "penetration", "over-time"];

export function damageText(t: Translator, damage: number, isEstimate: boolean): string {
  return (isEstimate ? "≈ " : "") + t.number(damage, 1);
}

/** All that a hit's figures depend on, beside some stats. */
export function describeHit(session: TooltipSession, ...names: TooltipParam[]): string {
  const { t } = session;
  const named = [...names, "damage" as const].map((name) => describeValue(session, session.field(name)));
  const caveat = session.screen.choice.estimated
    ? `${t.text("estimate")}: ${t.text("estimate.armor")}`
    : ownEffectiveness(session);
  return [cardText(session).setting, ...named, ...describeSettings(session, ["penetration", "over-time"]), caveat]
    .filter(Boolean)
    .join(" · ");
}

function pathTable(session: TooltipSession, taken: TakenHit): TableModel {
  const { t } = session;
  const { mitigatedPath, plainPath, capShare, estimated } = taken;
  const steps: [keyof HitPath, string][] = [
    ["resistance", t.text("step.resistance")],
    ["mitigation", t.text("step.mitigation")],
    ["armor", session.label("armor")],
    ["floor", t.text("step.floor")],
    ["cap", t.text("step.cap", { share: t.percent(capShare ?? 0) })],
  ];
  const taking = steps.filter(([step]) => capShare !== null || (step !== "armor" && step !== "cap"));
  const label = (step: string, name: string): string => markEstimate(t, name, estimated && step === "armor");
  return {
    id: "hit",
    caption: t.text("section.hit"),
    setting: describeHit(session, ...STATS),
    columns: (["step", "plain", "mitigated"] as const).map((key) => ({ label: t.text(key) })),
    rows: (language) =>
      taking.map(([step, name], place) => ({
        cells: [label(step, name), language.number(plainPath[step], 1), language.number(mitigatedPath[step], 1)],
        current: place === taking.length - 1,
      })),
  };
}

export function hitFigures(session: TooltipSession): TemplateResult {
  const { t } = session;
  const [{ notMitigated, mitigated, mean, effectiveHealth, estimated }] = session.screen.choice.taken;
  /** An estimate overrates armor, so each figure errs in a direction of its own. */
  const errs = (way: "high" | "low"): string => (estimated ? t.text(`estimate.${way}`) : "");
  return stats([
    [t.text("plain"), damageText(t, notMitigated, estimated), errs("low")],
    [t.text("mitigated"), damageText(t, mitigated, estimated), errs("low")],
    [t.text("mean"), damageText(t, mean, estimated), errs("low")],
    [
      t.text("answer.effectiveHealth"),
      effectiveHealth === null ? "–" : damageText(t, Math.round(effectiveHealth), estimated),
      errs("high"),
    ],
  ]);
}

export function hit(session: TooltipSession): TemplateResult {
  const { t } = session;
  const [taken] = session.screen.choice.taken;
  const hinted = (name: TooltipParam, hint: "damage" | "health" | "mitigation" | "resistance"): unknown =>
    textField(session, name, { hint: t.text(`hint.${hint}`) });
  const figures = (): TemplateResult => html`${hitFigures(session)}
    ${note(taken.estimated ? `${t.text("estimate")} · ${t.text("estimate.curve")}` : "")}${table(session, pathTable(session, taken))}`;
  return html`<div class="fields roomy">${hinted("damage", "damage")}${hinted("health", "health")}${hinted("mitigation-chance", "mitigation")}
      ${hinted("mitigation-strength", "mitigation")}${hinted("resistance", "resistance")}${textField(session, "penetration")}
      ${checkField(session, "over-time", { wide: true, hint: t.text("hint.over-time") })}</div>${unlessBlocked(session, figures, "answers")}`;
}
