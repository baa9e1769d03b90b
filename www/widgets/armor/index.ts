import { html, nothing, type TemplateResult } from "lit-html";
import type { Calculator } from "../shared/calculator.ts";
import { selectField } from "../shared/fields.ts";
import { note, unlessBlocked } from "../shared/problems.ts";
import { isOpen, section } from "../shared/section.ts";
import { table } from "../shared/table.ts";
import { starter } from "../shared/widget.ts";
import { attackCard } from "./attack.ts";
import { describeLacking } from "./describe.ts";
import { ANSWER_SECTIONS, INPUT_SECTIONS } from "./folds.ts";
import { gearCard } from "./gear.ts";
import { SECTION_CODE } from "./lazy.ts";
import { materialTable } from "./material-table.ts";
import { model } from "./model.ts";
import { editionHint, resultPanel, summary } from "./result.ts";
import { stepsCard, stepsTable } from "./steps.ts";
import type { ArmorSession } from "./types.ts";

const SECTIONS = [...INPUT_SECTIONS, ...ANSWER_SECTIONS];

function full(session: ArmorSession): TemplateResult {
  const hint = editionHint(session);
  return html`<div class="calculator">
      <div class="answer">
        <div class="headline">${resultPanel(session)}${selectField(session, "edition", { quiet: true })}</div>
        ${hint ? html`<p class="hint" id="edition-hint">${hint}</p>` : nothing}${stepsCard(session)}
      </div>
      <div class="inputs">
        ${note(describeLacking(session))}${attackCard(session)}${gearCard(session)}
        ${INPUT_SECTIONS.map((own) => section(session, own))}
      </div>
    </div>
    ${ANSWER_SECTIONS.map((own) => section(session, own))}
    <div class="card">${table(session, materialTable(session))}</div>`;
}

function react(session: ArmorSession): void {
  const needsCode = session.value("attack") === "threat" || SECTIONS.some((own) => isOpen(session, own));
  if (session.value("view") === "full" && needsCode) session.load(SECTION_CODE);
}

export const calculator: Calculator<"armor"> = {
  model,
  sections: SECTIONS,
  full,
  result: resultPanel,
  tableView: (session) => html`${unlessBlocked(session, () => table(session, materialTable(session)))}`,
  staticTable: (session) => (session.value("view") === "table" ? materialTable(session) : stepsTable(session)),
  summary,
  react,
};

export const start = starter(calculator);
