import { html, nothing, type TemplateResult } from "lit-html";
import type { Slot } from "../../generated/types.ts";
import { featherFalling, gearCard, thePlayer } from "../gear/card.ts";
import { TOTALS } from "../gear/names.ts";
import type { Calculator } from "../shared/calculator.ts";
import { levelField } from "../shared/choices.ts";
import { layout, pageButtons } from "../shared/layout.ts";
import { note, unlessBlocked } from "../shared/problems.ts";
import { isOpen, section } from "../shared/section.ts";
import { table } from "../shared/table.ts";
import { starter } from "../shared/widget.ts";
import { attackCard, pickedParam } from "./attack.ts";
import { describeLacking } from "./describe.ts";
import { ANSWER_SECTIONS, INPUT_SECTIONS } from "./folds.ts";
import { PICKER_CODE, SECTION_CODE } from "./lazy.ts";
import { materialTable } from "./material-table.ts";
import { model } from "./model.ts";
import { editionHint, fightLink, gist, resultPanel, resultPicture, summary } from "./result.ts";
import { stepsCard, stepsTable } from "./steps.ts";
import type { ArmorSession } from "./types.ts";

const SECTIONS = [...INPUT_SECTIONS, ...ANSWER_SECTIONS];

function belowGear(session: ArmorSession, open: Slot | undefined): TemplateResult {
  const isFall = session.screen.source === "fall" && open !== "feet";
  return html`<div class="controls">${isFall ? featherFalling(session, thePlayer(session)) : nothing}${levelField(session, "resistance")}</div>
    ${TOTALS.some((name) => session.value(name)) ? note(session.t.text("ownTotals")) : nothing}`;
}

function full(session: ArmorSession): TemplateResult {
  const parts = layout(session, {
    result: resultPanel(session),
    gist: () => gist(session),
    picture: resultPicture(session),
    editionHint: editionHint(session),
    inputs: html`${note(describeLacking(session))}${attackCard(session)}${gearCard(session, (slot) => belowGear(session, slot))}
      ${pageButtons(session)}${INPUT_SECTIONS.map((fold) => section(session, fold))}`,
    details: html`${stepsCard(session)}${fightLink(session)}`,
  });
  return html`${parts}
    ${ANSWER_SECTIONS.map((fold) => section(session, fold))}
    <div class="card">${table(session, materialTable(session))}</div>`;
}

function react(session: ArmorSession): void {
  const view = session.value("view");
  if (view !== "table" && pickedParam(session)) session.load(PICKER_CODE);
  if (view === "full" && SECTIONS.some((fold) => isOpen(session, fold))) session.load(SECTION_CODE);
}

export const calculator: Calculator<"armor"> = {
  model,
  article: () => import("./article.ts"),
  sections: SECTIONS,
  full,
  result: resultPanel,
  tableView: (session) => html`${unlessBlocked(session, () => table(session, materialTable(session)))}`,
  staticTable: (session) => (session.value("view") === "table" ? materialTable(session) : stepsTable(session)),
  summary,
  react,
};

export const start = starter(calculator);
