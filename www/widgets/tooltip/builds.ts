// Two builds side by side.

import { html, type TemplateResult } from "lit-html";
import type { Exchange, TakenHit, TooltipParam } from "../../generated/types.ts";
import type { Translator } from "../../locales/translator.ts";
import { textField } from "../shared/fields.ts";
import { note, unlessBlocked } from "../shared/problems.ts";
import { table } from "../shared/table.ts";
import type { TableModel } from "../shared/table-model.ts";
import { markEstimate } from "./cards.ts";
import { describeHit, STATS } from "./hit.ts";
import { buildName } from "./model.ts";
import type { TooltipSession } from "./types.ts";

export const SECOND_BUILD = STATS.map((name): TooltipParam => `${name}-2`);

function worth(t: Translator, kind: "chance" | "strength", rate: Exchange | null, mark: string): string {
  // Strength is worth nothing with no chance, and a limit is named apart.
  if (!rate || rate.armor === 0) return "";
  return rate.armor === null
    ? t.text("worth.none")
    : t.text(`worth.${kind}`, { step: t.percent(rate.step), armor: mark + t.number(rate.armor, 0) });
}

/** The floor or the cap, where one sets a plain hit and so hides what armor does. */
function limitText(t: Translator, { plainPath, capShare }: TakenHit): string {
  const { armor, floor, cap } = plainPath;
  const limit =
    cap < floor ? t.text("step.cap", { share: t.percent(capShare ?? 0) }) : floor > armor && t.text("step.floor");
  return limit ? t.text("compare.limit", { limit }) : "";
}

export function verdict(session: TooltipSession): TemplateResult {
  const { t } = session;
  const { taken, better, lastsLonger, less, lessShare, chance, strength, estimated } = session.screen.choice;
  const mark = estimated ? "≈ " : "";
  const lead =
    better === null
      ? t.text("compare.same")
      : t.text("compare.less", {
          build: buildName(t, better),
          less: mark + t.format(less, { maximumSignificantDigits: 3 }),
          share: t.percent(lessShare),
        });
  const lasts =
    lastsLonger === null || lastsLonger === better ? "" : t.text("compare.lasts", { build: buildName(t, lastsLonger) });
  const limits = new Set(taken.map((hit) => limitText(t, hit)));
  const rates = [...new Set([worth(t, "chance", chance, mark), worth(t, "strength", strength, mark)])].filter(Boolean);
  const lines = [...limits, rates.length > 0 && `${buildName(t, 0)}: ${rates.join(" ")}`].filter(Boolean);
  return html`<div class="choice-made"><p><b>${lead} ${lasts}</b></p>${lines.map((line) => html`<p>${line}</p>`)}</div>
    ${note(estimated ? `${t.text("estimate")} · ${t.text("estimate.armor")}` : "")}`;
}

function buildsTable(session: TooltipSession): TableModel {
  const { t } = session;
  const { taken } = session.screen.choice;
  const isEstimate = taken.some(({ estimated }) => estimated);
  const figures: [string, (hit: TakenHit) => number | null][] = [
    [t.text("plain"), (hit) => hit.notMitigated],
    [t.text("mitigated"), (hit) => hit.mitigated],
    [t.text("mean"), (hit) => hit.mean],
    [t.text("answer.effectiveHealth"), (hit) => hit.effectiveHealth],
  ];
  return {
    id: "builds",
    caption: t.text("section.compare"),
    setting: describeHit(session),
    columns: [{ label: t.text("field.show") }, ...[0, 1].map((place) => ({ label: buildName(t, place) }))],
    rows: (language) => [
      ...STATS.map((name) => ({
        cells: [
          session.label(name),
          ...[session.value(name), session.value(`${name}-2`) || session.value(name)].map((text) =>
            language.number(Number(text)),
          ),
        ],
      })),
      ...figures.map(([label, of], place) => ({
        cells: [
          markEstimate(t, label, isEstimate),
          ...taken.map(of).map((value) => (value === null ? "–" : language.number(value, 1))),
        ],
        current: place === 2,
      })),
    ],
  };
}

export function builds(session: TooltipSession): TemplateResult {
  const { t } = session;
  const first = (name: (typeof STATS)[number]): unknown => textField(session, name, { id: `${name}-1` });
  const second = (name: (typeof STATS)[number]): unknown =>
    textField(session, `${name}-2`, { label: session.label(name) });
  const column = (field: typeof first, place: number): TemplateResult =>
    html`<fieldset class="stack"><legend class="title">${buildName(t, place)}</legend>${STATS.map(field)}</fieldset>`;
  const figures = (): unknown =>
    unlessBlocked(session, () => html`${verdict(session)}${table(session, buildsTable(session))}`, "compare");
  return html`<div class="stack pair"><div class="stack"><div class="builds">${[first, second].map(column)}</div>${textField(session, "damage", { id: "compared-damage" })}</div>
    <div class="stack">${unlessBlocked(session, figures, "answers")}</div></div>`;
}
