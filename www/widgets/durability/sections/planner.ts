import { html, nothing, type TemplateResult } from "lit-html";
import { planner as plan, readCommands } from "../../../generated/durability.js";
import type { PlannedItem, PlannerScreen, Problem, ScopeRow } from "../../../generated/types.ts";
import type { Translator } from "../../../locales/translator.ts";
import { copyButton } from "../../shared/copy-button.ts";
import { checkField, labelled, targetOf, textField } from "../../shared/fields.ts";
import { describeProblem, unlessBlocked } from "../../shared/problems.ts";
import type { Patch } from "../../shared/session.ts";
import { table } from "../../shared/table.ts";
import type { TableModel } from "../../shared/table-model.ts";
import { spreadCell } from "../matrix.ts";
import type { DurabilitySession } from "../types.ts";

/** More would bury the page under a pasted log. */
const PROBLEMS_SHOWN = 20;

function tree(session: DurabilitySession, scopes: ScopeRow[]): TemplateResult {
  const { t } = session;
  const row = ({ scope, depth, percent, infinity, singleUse }: ScopeRow): TemplateResult => html`<tr>
    <th scope="row" class="words depth-${depth}">${t.name("scope", scope)}</th>
    <td>${textField(session, percent, { quiet: true })}</td>
    <td>${checkField(session, infinity, { quiet: true })}</td><td>${checkField(session, singleUse, { quiet: true })}</td>
  </tr>`;
  const headings = [t.text("matrix.percent"), session.label("infinity"), session.label("single-use")];
  return html`<div class="scroller"><table class="tree">
    <thead><tr><th scope="col" class="words">${t.text("planner.scope")}</th>${headings.map((label) => html`<th scope="col">${label}</th>`)}</tr></thead>
    <tbody>${scopes.map(row)}</tbody>
  </table></div>`;
}

function itemTable(session: DurabilitySession, items: PlannedItem[]): TableModel {
  const { t } = session;
  const level = Number(session.value("unbreaking"));
  const effect = (own: Translator, { kind, percent }: PlannedItem): string =>
    percent === null ? session.label(kind === "infinite" ? "infinity" : "single-use") : own.percent(percent / 100);
  return {
    id: "plan",
    caption: t.text("planner.caption") + (level ? ` · ${session.label("unbreaking")} ${t.level(level)}` : ""),
    long: true,
    columns: [
      { label: session.label("item") },
      { label: t.text("matrix.uses") },
      { label: t.text("planner.effect") },
      { label: t.text("planner.rule"), words: true },
    ],
    rows: (own) =>
      items.map((item) => ({
        current: item.item === session.value("item"),
        cells: [
          own.name("item", item.item),
          item.lifetime ? spreadCell(own, item.lifetime) : own.text("neverBreaks"),
          effect(own, item),
          item.decidedBy ?? own.text("planner.noRule"),
        ],
      })),
  };
}

function commandList(session: DurabilitySession, { commands }: PlannerScreen): TemplateResult {
  const { t } = session;
  if (commands.length === 0) return html`<p class="hint">${t.text("planner.noCommands")}</p>`;
  const text = commands.join("\n");
  return html`${labelled("commands", { label: t.text("planner.commands") }, html`<textarea id="commands" readonly rows=${Math.min(commands.length + 1, 8)} .value=${text}></textarea>`)}
    <div class="buttons">${copyButton(session, "commands", t.text("copy"), () => text)}</div>`;
}

function pasteBox(session: DurabilitySession, scopes: ScopeRow[]): TemplateResult {
  const { t } = session;
  const state = session.keep("paste", () => ({ text: "", loaded: "", problems: [] as string[] }));
  const load = (): void => {
    try {
      const { rules, problems } = readCommands(state.text);
      const patch: Patch = {};
      for (const row of rules.length > 0 ? scopes : []) {
        for (const kind of ["percent", "infinity", "singleUse"] as const) {
          patch[row[kind]] = rules
            .findLast((rule) => rule.scope === row.scope && rule[kind] !== null)
            ?.[kind]?.toString();
        }
      }
      state.problems = problems.map(({ line, error }) =>
        t.text("planner.line", { line, problem: describeProblem(t, error) }),
      );
      state.loaded = t.text("planner.loaded", { count: rules.length });
      session.set(patch);
    } catch (error) {
      session.change(state, { loaded: "", problems: [describeProblem(t, error as Problem)] });
    }
  };
  const hidden = state.problems.length - PROBLEMS_SHOWN;
  const shown = [
    ...state.problems.slice(0, PROBLEMS_SHOWN),
    ...(hidden > 0 ? [t.text("planner.more", { count: hidden })] : []),
  ];
  const area = html`<textarea id="paste" rows="3" spellcheck="false" placeholder="/gamerule ig:dm_percent_tools 300" .value=${state.text}
    @input=${(event: Event) => session.change(state, { text: targetOf(event).value })}></textarea>`;
  return html`${labelled("paste", { label: t.text("planner.paste") }, area)}
    <div class="buttons"><button type="button" @click=${load}>${t.text("planner.load")}</button><span class="hint" role="status">${state.loaded}</span></div>
    ${shown.length > 0 ? html`<div class="problem" role="alert">${shown.map((problem) => html`<p>${problem}</p>`)}</div>` : nothing}`;
}

export function planner(session: DurabilitySession): TemplateResult {
  const screen = session.ask("planner", plan);
  return html`<p>${session.t.text("planner.intro")}</p>
    <div class="stack pair planner">${tree(session, screen.scopes)}
      <div class="stack">
        ${unlessBlocked(session, () => html`${table(session, itemTable(session, screen.items))}${commandList(session, screen)}`)}
        ${pasteBox(session, screen.scopes)}
      </div>
    </div>`;
}
