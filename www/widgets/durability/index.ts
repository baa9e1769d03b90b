import wasm from "armorlab:wasm/durability-sections";
import { html, nothing, type TemplateResult } from "lit-html";
import { extend } from "../../generated/durability.js";
import type { Calculator } from "../shared/calculator.ts";
import { control, textField } from "../shared/fields.ts";
import { unlessBlocked } from "../shared/problems.ts";
import { isOpen, lazily, type Section, section } from "../shared/section.ts";
import { sectionCode } from "../shared/section-code.ts";
import { table } from "../shared/table.ts";
import { starter } from "../shared/widget.ts";
import { distributionChart } from "./distribution.ts";
import { matrixTable } from "./matrix.ts";
import { model } from "./model.ts";
import { lifetimeTable, resultPanel, summary } from "./result.ts";
import type { DurabilitySession } from "./types.ts";

const SECTION_CODE = sectionCode(() => import("./sections/index.ts"), wasm, extend);

function declare(id: "simulation" | "target" | "planner"): Section<"durability"> {
  return {
    id,
    title: `section.${id}`,
    owns: (session) => session.namesIn(id),
    draw: (session) => lazily(session, SECTION_CODE, (parts) => parts[id](session)),
  };
}

const [SIMULATION, TARGET, PLANNER] = [declare("simulation"), declare("target"), declare("planner")];
const SECTIONS = [SIMULATION, TARGET, PLANNER];

function itemCard(session: DurabilitySession): TemplateResult {
  const { t } = session;
  const { setAsideBy } = session.field("damage");
  return html`<div class="card fields">
    ${control(session, "item", { wide: true })}
    ${textField(session, "percent", { hint: t.text("hint.percent") })}${textField(session, "unbreaking")}
    ${control(session, "use", { wide: true })}${setAsideBy ? nothing : control(session, "damage")}
    ${textField(session, "amount")}${textField(session, "durability")}${control(session, "is-armor", { wide: true })}
    <div class="wide buttons flags">${control(session, "infinity")}${control(session, "single-use")}</div>
  </div>`;
}

function matrix(session: DurabilitySession): unknown {
  return unlessBlocked(session, () => table(session, matrixTable(session)), "matrix");
}

function full(session: DurabilitySession): TemplateResult {
  const figure = session.isBlocked ? undefined : distributionChart(session);
  return html`<div class="calculator">
      <div class="answer">${resultPanel(session)}${figure ? html`<div class="card">${figure}</div>` : nothing}</div>
      <div class="inputs">${itemCard(session)}${section(session, SIMULATION)}${section(session, TARGET)}</div>
    </div>
    <div class="card stack">${textField(session, "percents", { placeholder: "250; 750" })}${matrix(session)}</div>
    ${section(session, PLANNER)}`;
}

function react(session: DurabilitySession): void {
  const isFull = session.value("view") === "full";
  if (isFull && SECTIONS.some((own) => isOpen(session, own))) session.load(SECTION_CODE);
  session.kept(SECTION_CODE).module?.followRun(session, isFull && isOpen(session, SIMULATION));
}

export const calculator: Calculator<"durability"> = {
  model,
  sections: SECTIONS,
  full,
  result: resultPanel,
  tableView: (session) => html`${matrix(session)}`,
  staticTable: (session) => (session.value("view") === "table" ? matrixTable(session) : lifetimeTable(session)),
  summary,
  react,
};

export const start = starter(calculator);
