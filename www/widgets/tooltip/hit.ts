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
import { bounded } from "./bounds.ts";
import { cardText, ownEffectiveness } from "./cards.ts";
import type { TooltipSession } from "./types.ts";

/** What may differ between two builds. */
export const STATS = ["armor", "mitigation-chance", "mitigation-strength", "resistance", "health"] as const;
export const HIT_PARAMS: TooltipParam[] = [...STATS.slice(1), "damage", "penetration", "over-time"];

/** A hit's figures, each with its name. */
export function hitOutcomes(t: Translator, taken: TakenHit): [label: string, figure: string][] {
  const { notMitigated, mitigated, mean, effectiveHealth, estimated } = taken;
  const damage = (value: number): string => bounded(t.number(value, 1), "at_least", estimated);
  return [
    [t.text("plain"), damage(notMitigated)],
    [t.text("mitigated"), damage(mitigated)],
    [t.text("mean"), damage(mean)],
    [
      t.text("health.byHit"),
      effectiveHealth === null ? "–" : bounded(t.number(effectiveHealth, 0), "at_most", estimated),
    ],
  ];
}

/** All that the figures of a hit of some damage depend on, beside some stats. */
export function describeHit(session: TooltipSession, damage: string, ...names: TooltipParam[]): string {
  const named = names.map((name) => describeValue(session, session.field(name)));
  const caveat = session.screen.choice.estimated ? session.t.text("note.curve") : ownEffectiveness(session);
  const ofTheHit = [
    describeValue(session, session.field("damage"), damage),
    ...describeSettings(session, ["penetration", "over-time"]),
  ];
  return [cardText(session).setting, ...named, ...ofTheHit, caveat].filter(Boolean).join(" · ");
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
  const cell = (language: Translator, path: HitPath, step: keyof HitPath): string =>
    bounded(language.number(path[step], 1), "at_least", estimated && step !== "resistance" && step !== "mitigation");
  return {
    id: "hit",
    caption: t.text("section.hit"),
    setting: describeHit(session, session.value("damage"), ...STATS),
    columns: (["step", "plain", "mitigated"] as const).map((key) => ({ label: t.text(key) })),
    rows: (language) =>
      taking.map(([step, name], place) => ({
        cells: [name, cell(language, plainPath, step), cell(language, mitigatedPath, step)],
        current: place === taking.length - 1,
      })),
  };
}

export function hitFigures({ t, screen }: TooltipSession): TemplateResult {
  return stats(hitOutcomes(t, screen.hit));
}

export function hit(session: TooltipSession): TemplateResult {
  const { t } = session;
  const taken = session.screen.hit;
  const hinted = (name: TooltipParam, hint: "damage" | "health" | "mitigation" | "resistance"): unknown =>
    textField(session, name, { hint: t.text(`hint.${hint}`) });
  const figures = (): TemplateResult => html`${hitFigures(session)}
    ${note(taken.estimated ? t.text("note.curve") : "")}${table(session, pathTable(session, taken))}`;
  return html`<div class="fields roomy">${hinted("damage", "damage")}${hinted("health", "health")}${hinted("mitigation-chance", "mitigation")}
      ${hinted("mitigation-strength", "mitigation")}${hinted("resistance", "resistance")}${textField(session, "penetration")}
      ${checkField(session, "over-time", { wide: true, hint: t.text("hint.over-time") })}</div>${unlessBlocked(session, figures, "answers")}`;
}
