import { html, nothing, type TemplateResult } from "lit-html";
import type { Calculator } from "../shared/calculator.ts";
import { textField } from "../shared/fields.ts";
import { layout, pageButtons } from "../shared/layout.ts";
import { unlessBlocked } from "../shared/problems.ts";
import { isOpen, lazily, type Section, section } from "../shared/section.ts";
import { table } from "../shared/table.ts";
import type { TableModel } from "../shared/table-model.ts";
import { starter } from "../shared/widget.ts";
import { isCustom, isJava, isModded } from "./describe.ts";
import { distributionChart } from "./distribution.ts";
import { gameSwitch, itemCard, WEAR } from "./item.ts";
import { SECTION_CODE } from "./lazy.ts";
import { matrixTable } from "./matrix.ts";
import { model } from "./model.ts";
import { gist, lifetimeTable, resultPanel, resultPicture, statistics, summary } from "./result.ts";
import type { DurabilitySession } from "./types.ts";

function declare(id: "simulation" | "target" | "planner" | "repair" | "mending"): Section<"durability"> {
  return {
    id,
    title: `section.${id}`,
    owns: (session) => (id === "mending" ? [] : session.namesIn(id)),
    draw: (session) => lazily(session, SECTION_CODE, (parts) => parts[id](session)),
  };
}

const [SIMULATION, TARGET, PLANNER] = [declare("simulation"), declare("target"), declare("planner")];
const UPKEEP = [declare("repair"), declare("mending")];
const LAZY_SECTIONS = [SIMULATION, TARGET, PLANNER, ...UPKEEP];
/** In the plain game the mod's table steps back. */
const MATRIX: Section<"durability"> = { id: "matrix", title: "section.matrix", owns: () => [], draw: matrix };

function mainTable(session: DurabilitySession): TableModel {
  return isJava(session) ? matrixTable(session) : lifetimeTable(session);
}

function matrix(session: DurabilitySession): unknown {
  return unlessBlocked(session, () => table(session, mainTable(session)), "matrix");
}

function modParts(session: DurabilitySession): TemplateResult {
  if (!isModded(session)) return section(session, MATRIX);
  return html`<div class="card stack">${matrix(session)}${textField(session, "percents", { placeholder: "250; 750" })}</div>
    ${section(session, PLANNER)}`;
}

function full(session: DurabilitySession): TemplateResult {
  const figure = session.isBlocked ? undefined : distributionChart(session);
  const parts = layout(session, {
    result: resultPanel(session),
    gist: () => gist(session),
    picture: resultPicture(session),
    editionHint: isJava(session) ? "" : session.t.text("bedrockLimits"),
    inputs: html`${itemCard(session)}${pageButtons(session)}${section(session, SIMULATION)}${section(session, TARGET)}
      ${isCustom(session) ? nothing : section(session, WEAR)}`,
    details: figure ? html`<div class="card stack">${figure}${statistics(session)}</div>` : nothing,
  });
  return html`${isJava(session) ? gameSwitch(session) : nothing}${parts}${isJava(session) ? html`${UPKEEP.map((part) => section(session, part))}${modParts(session)}` : nothing}`;
}

function react(session: DurabilitySession): void {
  const isFull = session.value("view") === "full";
  if (isFull && LAZY_SECTIONS.some((part) => isOpen(session, part))) session.load(SECTION_CODE);
  session.kept(SECTION_CODE).module?.followRun(session, isFull && isOpen(session, SIMULATION));
}

export const calculator: Calculator<"durability"> = {
  model,
  article: () => import("./article.ts"),
  sections: [WEAR, ...LAZY_SECTIONS],
  full,
  result: resultPanel,
  tableView: (session) => html`${matrix(session)}`,
  staticTable: (session) => (session.value("view") === "table" ? mainTable(session) : lifetimeTable(session)),
  summary,
  react,
};

export const start = starter(calculator);
