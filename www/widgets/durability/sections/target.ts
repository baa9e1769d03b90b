import { html, type TemplateResult } from "lit-html";
import { target as answer } from "../../../generated/durability.js";
import { textField } from "../../shared/fields.ts";
import { unlessBlocked } from "../../shared/problems.ts";
import { stats } from "../../shared/section.ts";
import { unitOf } from "../result.ts";
import type { DurabilitySession } from "../types.ts";

export function target(session: DurabilitySession): TemplateResult {
  const { t } = session;
  const { uses, chance, percents } = session.ask("target", answer);
  const needed = (percent: number | null): string =>
    percent === null ? t.text("target.never") : t.percent(percent / 100);
  return html`${textField(session, "uses", { label: t.text("target.label", { unit: unitOf(session) }), placeholder: String(uses) })}
    ${unlessBlocked(session, () =>
      stats([
        [t.text("target.chance", { uses }), t.percent(chance)],
        [t.text("target.average"), needed(percents.onAverage)],
        [t.text("target.certain"), needed(percents.withCertainty)],
      ]),
    )}`;
}
