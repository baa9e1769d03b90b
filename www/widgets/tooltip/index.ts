import { html, nothing, type TemplateResult } from "lit-html";
import type { Calculator } from "../shared/calculator.ts";
import { exportMenu } from "../shared/export-menu.ts";
import { control } from "../shared/fields.ts";
import { languagePicker } from "../shared/language-picker.ts";
import { defaultsWarning, unlessBlocked } from "../shared/problems.ts";
import { type Section, section } from "../shared/section.ts";
import { shareButton, shareChoices } from "../shared/share.ts";
import type { Picture } from "../shared/table-model.ts";
import { starter } from "../shared/widget.ts";
import { describeSettings } from "../shared/words.ts";
import { answers, calibration, trap } from "./answers.ts";
import { builds, SECOND_BUILD, verdict } from "./builds.ts";
import { asksForPercent, cardTable, cardText, stockCard, trueCard } from "./cards.ts";
import { charts } from "./charts.ts";
import { describeHit, HIT_PARAMS, hit, hitFigures, STATS } from "./hit.ts";
import { hasSecondBuild, model } from "./model.ts";
import type { TooltipSession } from "./types.ts";

const MAIN_INPUTS = ["armor", "level", "difficulty"] as const;

const SECTIONS: Section<"tooltip">[] = [
  {
    id: "calibrate",
    title: "section.calibrate",
    owns: (session) => (asksForPercent(session) ? ["effectiveness"] : ["stock-percent", "effectiveness"]),
    draw: calibration,
  },
  { id: "hit", title: "section.hit", owns: () => HIT_PARAMS, draw: hit },
  { id: "compare", title: "section.compare", owns: () => SECOND_BUILD, draw: builds },
  { id: "answers", title: "section.answers", owns: () => ["health", "target"], draw: answers },
  {
    id: "charts",
    title: "section.charts",
    owns: () => [],
    draw: (session) => unlessBlocked(session, () => charts(session)),
  },
];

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
    <div class="toolbar">${shareButton(session)}${shareChoices(session, picture(session))}</div>${cardExport(session)}
    ${SECTIONS.map((part) => section(session, part))}`;
}

/** A compact view that offers a hit's inputs, or has a second build, shows what those change. */
function compactHit(session: TooltipSession): unknown {
  const offersHit = HIT_PARAMS.some((name) => session.screen.inputs.shown.includes(name));
  const compares = hasSecondBuild(session.screen);
  if (session.isBlocked || !(compares || offersHit)) return nothing;
  const damage = compares ? String(session.screen.comparedDamage) : session.value("damage");
  const setting = [
    describeHit(session, damage, ...STATS),
    ...(compares ? describeSettings(session, SECOND_BUILD) : []),
  ].join(" · ");
  const figures = (): TemplateResult =>
    html`${compares ? verdict(session) : hitFigures(session)}<p class="hint">${setting}</p>`;
  return unlessBlocked(session, () => unlessBlocked(session, figures, "compare"), "answers");
}

export const calculator: Calculator<"tooltip"> = {
  model,
  article: () => import("./article.ts"),
  sections: SECTIONS,
  full,
  placesLanguagePicker: true,
  result: (session) => html`${trueCard(session)}${compactHit(session)}`,
  tableView: (session) => html`${trueCard(session)}${cardExport(session)}`,
  staticTable: cardTable,
  summary: (session) => {
    const { setting, sentence, caveat } = cardText(session);
    return [`${setting}:`, sentence, caveat, defaultsWarning(session)].filter(Boolean).join(" ");
  },
};

export const start = starter(calculator);
