import { html, nothing, type TemplateResult } from "lit-html";
import { sign } from "../../art/drawing.ts";
import { SIGNS } from "../../art/signs.ts";
import type { FightParam, FightQuestion } from "../../generated/types.ts";
import type { Calculator } from "../shared/calculator.ts";
import { type Choice, choiceField } from "../shared/choices.ts";
import { layout, pageButtons } from "../shared/layout.ts";
import { unlessBlocked } from "../shared/problems.ts";
import { isOpen, type Section, section } from "../shared/section.ts";
import { starter } from "../shared/widget.ts";
import { lackingFields, questionName } from "./describe.ts";
import { CUSTOM, FINER, KILL_SECTIONS } from "./folds.ts";
import { later, SECTION_CODE } from "./lazy.ts";
import { model } from "./model.ts";
import { followOdds, oddsCard } from "./odds.ts";
import { answerTable, gist, resultPanel, resultPicture, smallPrint, summary } from "./result.ts";
import type { FightSession } from "./types.ts";
import { victimCard } from "./victim.ts";
import { weaponControls } from "./weapon.ts";

const SECTIONS = [FINER, CUSTOM, ...KILL_SECTIONS];
const TABS: Record<FightQuestion, string> = { kill: SIGNS.melee, outlast: SIGNS.survive, duel: SIGNS.duel };

function killInputs(session: FightSession): TemplateResult {
  return html`${victimCard(session)}<div class="card stack">${weaponControls(session, "", session.t.text("whichWeapon"))}</div>${pageButtons(session)}`;
}

/** A choice that is shown in place of a lacking one cannot be chosen again, so this is the way to be rid of that. */
function forgetLacking(session: FightSession): unknown {
  const changes = [...lackingFields(session), ...session.screen.unfit].map(
    ({ name }) => [name as FightParam, ""] as const,
  );
  if (changes.length === 0) return nothing;
  return html`<button type="button" @click=${() => session.set(...changes)}>${session.t.text("forgetLacking")}</button>`;
}

function liftCaps(session: FightSession): unknown {
  if (!session.screen.isCapped) return nothing;
  return html`<button type="button" @click=${() => session.set(["uncapped", "true"])}>${session.label("uncapped")}</button>`;
}

/** What stands between the result and its small print. */
function underResult(session: FightSession): unknown {
  return session.screen.kill ? oddsCard(session) : (session.loaded(SECTION_CODE)?.adviceCard(session) ?? nothing);
}

function full(session: FightSession): TemplateResult {
  const { question } = session.screen;
  const tabs = Object.entries(TABS).map(([id, path]): Choice => [id, questionName(session, id), sign(path)]);
  const isKill = question === "kill";
  const folds = (sections: Section<"fight">[]): unknown => sections.map((fold) => section(session, fold));
  const parts = layout(session, {
    result: resultPanel(session),
    gist: () => gist(session),
    underResult: html`${forgetLacking(session)}${liftCaps(session)}${underResult(session)}${smallPrint(session)}`,
    picture: resultPicture(session),
    inputs: isKill ? killInputs(session) : html`${later(session, question)}${folds([FINER, CUSTOM])}`,
    details: isKill
      ? folds([...KILL_SECTIONS, FINER, CUSTOM])
      : html`<div class="card stack course">${later(session, "course")}</div>`,
  });
  return html`<div class="questions">${choiceField(session, "question", { look: "tabs", quiet: true, choices: tabs })}</div>${parts}
    ${isKill ? nothing : html`<div class="card course">${later(session, "log")}</div>`}`;
}

function react(session: FightSession): void {
  const view = session.value("view");
  if (session.screen.hasChance || (view === "full" && SECTIONS.some((fold) => isOpen(session, fold))))
    session.load(SECTION_CODE);
  if (view !== "table" && session.loaded(SECTION_CODE)) followOdds(session);
  session.loaded(SECTION_CODE)?.followForecast(session);
}

export const calculator: Calculator<"fight"> = {
  model,
  article: () => import("./article.ts"),
  sections: SECTIONS,
  full,
  result: (session) => html`${resultPanel(session)}${underResult(session)}${smallPrint(session)}`,
  tableView: (session) => html`${unlessBlocked(session, () => later(session, "tableView"))}`,
  staticTable: (session) =>
    (session.value("view") === "table" && session.loaded(SECTION_CODE)?.mainTable(session)) || answerTable(session),
  summary,
  essential: (session) => (session.screen.kill && session.value("view") !== "table" ? undefined : SECTION_CODE),
  isPending: (session) => session.loaded(SECTION_CODE)?.isForecasting(session) ?? false,
  react,
};

export const start = starter(calculator);
