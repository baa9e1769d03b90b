import { html, nothing, type TemplateResult } from "lit-html";
import { LANGUAGE_NAMES } from "../../locales/language-names.ts";
import type { Calculator } from "../shared/calculator.ts";
import { exportMenu } from "../shared/export-menu.ts";
import { control, labelled, type Option, select } from "../shared/fields.ts";
import { defaultsWarning, unlessBlocked } from "../shared/problems.ts";
import { type Section, section } from "../shared/section.ts";
import { shareBar } from "../shared/share.ts";
import type { Picture } from "../shared/table-model.ts";
import { starter } from "../shared/widget.ts";
import { answers, calibration, trap } from "./answers.ts";
import { cardTable, cardText, stockCard, trueCard } from "./cards.ts";
import { charts } from "./charts.ts";
import { model } from "./model.ts";
import type { TooltipSession } from "./types.ts";

const MAIN_INPUTS = ["armor", "level", "difficulty"] as const;

const SECTIONS: Section<"tooltip">[] = [
  { id: "calibrate", title: "section.calibrate", owns: () => ["stock-percent", "effectiveness"], draw: calibration },
  { id: "answers", title: "section.answers", owns: (session) => session.namesIn("answers"), draw: answers },
  {
    id: "charts",
    title: "section.charts",
    owns: () => [],
    draw: (session) => unlessBlocked(session, () => charts(session)),
  },
];

function languagePicker(session: TooltipSession): TemplateResult {
  const { language, languages, chooseLanguage } = session.around.languages;
  const options = languages.map((tag): Option => [tag, LANGUAGE_NAMES[tag] ?? tag]);
  return labelled("lang", { label: session.t.text("field.lang") }, select("lang", language, options, chooseLanguage));
}

function picture(session: TooltipSession): Picture {
  return { id: "tooltip", draw: (painters) => painters.cardPicture(cardText(session), session.t) };
}

function cardExport(session: TooltipSession): unknown {
  if (session.isBlocked) return nothing;
  return html`<div class="tools">${exportMenu(session, cardTable(session), picture(session))}</div>`;
}

function full(session: TooltipSession): TemplateResult {
  const { isBlocked, screen } = session;
  return html`<div class="card fields">${MAIN_INPUTS.map((name) => control(session, name))}${languagePicker(session)}</div>
    <div class="cards">${trueCard(session)}${isBlocked ? nothing : stockCard(session)}</div>
    ${isBlocked ? nothing : html`<p>${cardText(session).difference}</p>${screen.outlook.trap ? trap(session) : nothing}`}
    ${shareBar(session, picture(session))}${cardExport(session)}
    ${SECTIONS.map((own) => section(session, own))}`;
}

export const calculator: Calculator<"tooltip"> = {
  model,
  sections: SECTIONS,
  full,
  result: trueCard,
  tableView: (session) => html`${trueCard(session)}${cardExport(session)}`,
  staticTable: cardTable,
  summary: (session) => {
    const { setting, sentence, caveat } = cardText(session);
    return [`${setting}:`, sentence, caveat, defaultsWarning(session)].filter(Boolean).join(" ");
  },
};

export const start = starter(calculator);
