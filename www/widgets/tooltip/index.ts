import { html, nothing, type TemplateResult } from "lit-html";
import startWasm, { overview } from "../../generated/tooltip.js";
import type { TooltipScreen } from "../../generated/types.ts";
import { LANGUAGE_NAMES } from "../../locales/language-names.ts";
import type { Calculator } from "../shared/calculator.ts";
import { control, labelled, type Option, select } from "../shared/fields.ts";
import { unlessBlocked } from "../shared/problems.ts";
import { fold } from "../shared/section.ts";
import { exportMenu } from "../shared/table.ts";
import { starter } from "../shared/widget.ts";
import { answers, calibration, trap } from "./answers.ts";
import { cardTable, cardText, stockCard, trueCard } from "./cards.ts";
import { charts } from "./charts.ts";
import type { TooltipSession } from "./types.ts";

const MAIN_INPUTS = ["armor", "level", "difficulty"];

function languagePicker(session: TooltipSession): TemplateResult {
  const { language, languages, chooseLanguage } = session.around.languages;
  const options = languages.map((tag): Option => [tag, LANGUAGE_NAMES[tag] ?? tag]);
  return labelled("lang", { label: session.label("lang") }, select("lang", language, options, chooseLanguage));
}

function cardExport(session: TooltipSession): unknown {
  if (session.isBlocked) return nothing;
  const draw = (painters: typeof import("../../charts/pictures.ts")): TemplateResult =>
    painters.cardPicture(cardText(session), session.t);
  return html`<div class="tools">${exportMenu(session, cardTable(session), { id: "tooltip", draw })}</div>`;
}

function full(session: TooltipSession): TemplateResult {
  const { t, isBlocked, screen } = session;
  return html`<div class="card fields">${MAIN_INPUTS.map((name) => control(session, name))}${languagePicker(session)}</div>
    <div class="cards">${trueCard(session)}${isBlocked ? nothing : stockCard(session)}</div>
    ${isBlocked ? nothing : html`<p>${cardText(session).difference}</p>${screen.outlook.trap ? trap(session) : nothing}`}
    ${cardExport(session)}
    ${fold(session, { id: "calibrate", title: t.text("section.calibrate"), owns: /^(stock-percent|effectiveness)$/ }, () => calibration(session))}
    ${fold(session, { id: "answers", title: t.text("section.answers"), owns: /^(health|target|damage|penetration|over-time)$/ }, () => answers(session))}
    ${fold(session, { id: "charts", title: t.text("section.charts") }, () => unlessBlocked(session, () => charts(session)))}`;
}

export const calculator: Calculator<TooltipScreen> = {
  tool: "tooltip",
  startWasm,
  overview,
  full,
  result: trueCard,
  usualInputs: () => MAIN_INPUTS,
  tableView: (session) => html`${trueCard(session)}${cardExport(session)}`,
  staticTable: cardTable,
  summary: (session) => {
    const { sentence, caveat } = cardText(session);
    return `${sentence} ${caveat}`.trim();
  },
};

export const start = starter(calculator);
