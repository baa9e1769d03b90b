import { html, nothing, type TemplateResult } from "lit-html";
import { target as targetScreen } from "../../../generated/durability.js";
import { textField } from "../../shared/fields.ts";
import { unlessBlocked } from "../../shared/problems.ts";
import { stats } from "../../shared/section.ts";
import { isModded, unitOf } from "../describe.ts";
import type { DurabilitySession } from "../types.ts";

export function target(session: DurabilitySession): TemplateResult {
  const { t } = session;
  const { uses, chance, percents } = session.ask(targetScreen);
  const needed = (label: string, percent: number | null): [string, string] => [
    label,
    percent === null ? t.text("target.never") : t.percent(percent / 100),
  ];
  const figures = (): TemplateResult =>
    html`${stats([
      [t.text("target.chance", { uses }), t.percent(chance)],
      ...(percents && isModded(session)
        ? [
            needed(t.text("target.average"), percents.onAverage),
            needed(t.text("target.certain"), percents.withCertainty),
          ]
        : []),
    ])}${percents || !isModded(session) ? nothing : html`<p class="hint">${t.text("target.noPercent")}</p>`}`;
  return html`${textField(session, "uses", { label: t.text("target.label", { unit: unitOf(session) }), placeholder: String(uses) })}
    ${unlessBlocked(session, figures, "target")}`;
}
