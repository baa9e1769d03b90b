import { html, nothing, type TemplateResult } from "lit-html";
import startWasm, { overview } from "../../generated/durability.js";
import type { DurabilityScreen } from "../../generated/types.ts";
import type { Calculator } from "../shared/calculator.ts";
import { checkField, control, selectField, textField } from "../shared/fields.ts";
import { unlessBlocked } from "../shared/problems.ts";
import { fold, lazily } from "../shared/section.ts";
import { table } from "../shared/table.ts";
import { starter } from "../shared/widget.ts";
import { distributionChart } from "./distribution.ts";
import { matrixTable } from "./matrix.ts";
import { lifetimeTable, resultPanel, summary } from "./result.ts";
import type { DurabilitySession } from "./types.ts";

type Sections = typeof import("./sections/index.ts");

/** The parameters of the planner's tree. */
export const RULE_PARAMS = /^(percent|infinity|single-use)-/;

function itemCard(session: DurabilitySession): TemplateResult {
  const { t } = session;
  const ofOldItem = { use: undefined, amount: undefined, durability: undefined, "is-armor": undefined };
  return html`<div class="card fields">
    ${selectField(session, "item", { wide: true, choose: (item) => session.set({ ...ofOldItem, item }) })}
    ${textField(session, "percent", { hint: t.text("hint.percent") })}${textField(session, "unbreaking")}
    ${session.has("use") ? selectField(session, "use", { wide: true, choose: (use) => session.set({ use, amount: undefined }) }) : nothing}
    ${session.screen.dependsOnDamage ? control(session, "damage") : nothing}
    ${textField(session, "amount")}${textField(session, "durability")}
    ${session.has("use") ? nothing : checkField(session, "is-armor", { wide: true })}
    <div class="wide buttons flags">${control(session, "infinity")}${control(session, "single-use")}</div>
  </div>`;
}

function full(session: DurabilitySession): TemplateResult {
  const { t } = session;
  const later = (name: keyof Sections): unknown =>
    lazily(
      session,
      () => import("./sections/index.ts"),
      "sections",
      (sections) => sections[name](session),
    );
  const section = (id: keyof Sections, owns: RegExp): TemplateResult =>
    fold(session, { id, title: t.text(`section.${id}`), owns }, () => later(id));
  const figure = session.isBlocked ? undefined : distributionChart(session);
  return html`<div class="calculator">
      <div class="answer">${resultPanel(session)}${figure ? html`<div class="card">${figure}</div>` : nothing}</div>
      <div class="inputs">${itemCard(session)}${section("simulation", /^(seed|runs)$/)}${section("target", /^uses$/)}</div>
    </div>
    <div class="card stack">
      ${session.isBlocked ? nothing : table(session, matrixTable(session))}
      ${textField(session, "percents", { placeholder: "250; 750" })}
    </div>
    ${section("planner", RULE_PARAMS)}`;
}

export const calculator: Calculator<DurabilityScreen> = {
  tool: "durability",
  startWasm,
  overview,
  full,
  result: resultPanel,
  usualInputs: () => ["percent", "unbreaking"],
  tableView: (session) => html`${unlessBlocked(session, () => table(session, matrixTable(session)))}`,
  staticTable: (session) => (session.value("view") === "table" ? matrixTable(session) : lifetimeTable(session)),
  summary,
  label: ({ t }, name) => {
    const [prefix, rule = ""] = name.match(RULE_PARAMS) ?? [];
    return (
      prefix && `${t.name("scope", name.slice(prefix.length).replaceAll("-", "_"))}: ${t.optional(`field.${rule}`)}`
    );
  },
};

export const start = starter(calculator);
