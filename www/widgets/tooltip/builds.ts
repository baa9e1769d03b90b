// Two builds side by side.

import { html, type TemplateResult } from "lit-html";
import type { Exchange, TakenHit, TooltipParam } from "../../generated/types.ts";
import type { Translator } from "../../locales/translator.ts";
import { textField } from "../shared/fields.ts";
import { note, unlessBlocked } from "../shared/problems.ts";
import { table } from "../shared/table.ts";
import type { TableModel } from "../shared/table-model.ts";
import { bounded } from "./bounds.ts";
import { describeHit, hitOutcomes, STATS } from "./hit.ts";
import { buildName } from "./model.ts";
import type { TooltipSession } from "./types.ts";

export const SECOND_BUILD = STATS.map((name): TooltipParam => `${name}-2`);

function worth(t: Translator, kind: "chance" | "strength", rate: Exchange | null): string {
  // Strength is worth nothing with no chance, and a limit is named apart.
  if (!rate || rate.armor === 0) return "";
  return rate.armor === null
    ? t.text("worth.none")
    : t.text(`worth.${kind}`, { step: t.percent(rate.step), armor: bounded(t.number(rate.armor, 0), rate.bound) });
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
  const { taken, better, lastsLonger, lessShare, lessShareBound, undecided, chance, strength, estimated } =
    session.screen.choice;
  const lead =
    better === null
      ? t.text("compare.same")
      : t.text("compare.less", {
          build: buildName(t, better),
          share: bounded(t.percent(lessShare), lessShareBound, !undecided),
        });
  const lasts =
    lastsLonger === null || lastsLonger === better ? "" : t.text("compare.lasts", { build: buildName(t, lastsLonger) });
  const answer = undecided
    ? html`<p><b>${t.text("compare.undecided")}</b></p><p>${t.text("compare.atBest")} ${lead} ${lasts}</p>`
    : html`<p><b>${lead} ${lasts}</b></p>`;
  const limits = new Set(taken.map((hit) => limitText(t, hit)));
  const rates = [...new Set([worth(t, "chance", chance), worth(t, "strength", strength)])].filter(Boolean);
  const lines = [...limits, rates.length > 0 && `${buildName(t, 0)}: ${rates.join(" ")}`].filter(Boolean);
  return html`<div class="choice-made">${answer}${lines.map((line) => html`<p>${line}</p>`)}</div>
    ${note(estimated ? t.text("estimate.armor") : "")}`;
}

function buildsTable(session: TooltipSession): TableModel {
  const { t } = session;
  const { taken } = session.screen.choice;
  return {
    id: "builds",
    caption: t.text("section.compare"),
    setting: describeHit(session, String(session.screen.comparedDamage)),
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
      ...hitOutcomes(language, taken[0]).map((ofFirst, place) => ({
        cells: [...ofFirst, hitOutcomes(language, taken[1])[place]?.[1] ?? ""],
        current: place === 2,
      })),
    ],
  };
}

function damageField(session: TooltipSession): unknown {
  const standIn = String(session.screen.comparedDamage);
  const isLowered = !session.field("damage").given && standIn !== session.value("damage");
  return textField(session, "damage", {
    id: "compared-damage",
    standIn,
    hint: isLowered ? session.t.text("hint.underCap") : "",
  });
}

export function builds(session: TooltipSession): TemplateResult {
  const { t } = session;
  // Typing in the first column starts a comparison, so the second keeps what it shows.
  const first = (name: (typeof STATS)[number]): unknown =>
    textField(session, name, {
      id: `${name}-1`,
      along: session.field(`${name}-2`).text ? [] : [[`${name}-2`, session.value(name)]],
    });
  const second = (name: (typeof STATS)[number]): unknown =>
    textField(session, `${name}-2`, { label: session.label(name) });
  const column = (field: typeof first, place: number): TemplateResult =>
    html`<fieldset class="stack"><legend class="title">${buildName(t, place)}</legend>${STATS.map(field)}</fieldset>`;
  const copy = (): void => session.set(...SECOND_BUILD.map((name) => [name, ""] as const));
  const copyButton = html`<div class="buttons"><button type="button" @click=${copy}>${t.text("compare.copy")}</button></div>`;
  const figures = (): unknown =>
    unlessBlocked(session, () => html`${verdict(session)}${table(session, buildsTable(session))}`, "compare");
  return html`<div class="stack pair"><div class="stack"><div class="builds">${[first, second].map(column)}</div>${copyButton}${damageField(session)}</div>
    <div class="stack">${unlessBlocked(session, figures, "answers")}</div></div>`;
}
