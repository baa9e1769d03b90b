import { html, nothing, type TemplateResult } from "lit-html";
import { planner as plannerScreen } from "../../../generated/durability.js";
import type { DurabilityParam, PlannedItem, PlannerScreen, ScopeRow } from "../../../generated/types.ts";
import type { Translator } from "../../../locales/translator.ts";
import { copyButton } from "../../shared/copy-button.ts";
import { checkField, labelled, textField } from "../../shared/fields.ts";
import { unlessBlocked } from "../../shared/problems.ts";
import { table } from "../../shared/table.ts";
import type { TableModel } from "../../shared/table-model.ts";
import { describeSettings, describeValue } from "../../shared/words.ts";
import { spreadCell, spreadColumn } from "../matrix.ts";
import type { DurabilitySession } from "../types.ts";
import { pasteBox } from "./paste.ts";

function tree(session: DurabilitySession, scopes: ScopeRow[]): TemplateResult {
  const { t } = session;
  const row = ({ scope, depth, percent, infinity, singleUse }: ScopeRow): TemplateResult => html`<tr>
    <th scope="row" class="words depth-${depth}">${t.name("scope", scope)}</th>
    <td>${textField(session, percent, { quiet: true })}</td>
    <td>${checkField(session, infinity, { quiet: true })}</td><td>${checkField(session, singleUse, { quiet: true })}</td>
  </tr>`;
  const headings = [t.text("matrix.percent"), t.text("rule.infinity"), t.text("rule.single-use")];
  return html`<div><table class="tree">
    <thead><tr><th scope="col" class="words">${t.text("planner.scope")}</th>${headings.map((label) => html`<th scope="col">${label}</th>`)}</tr></thead>
    <tbody>${scopes.map(row)}</tbody>
  </table></div>`;
}

function itemTable(session: DurabilitySession, { items, hit }: PlannerScreen): TableModel {
  const { t } = session;
  const effect = (language: Translator, { kind, percent }: PlannedItem): string =>
    percent === null
      ? language.text(kind === "infinite" ? "rule.infinity" : "rule.single-use")
      : language.percent(percent / 100);
  return {
    id: "plan",
    caption: [t.text("planner.caption", { hit }), ...describeSettings(session, ["unbreaking"])].join(" · "),
    long: true,
    cards: true,
    columns: [
      { label: session.label("item") },
      spreadColumn(t, t.text("unit.uses"), t.text("matrix.life", { unit: t.text("unit.uses") })),
      { label: t.text("planner.effect") },
      { label: t.text("planner.rule"), words: true },
    ],
    rows: (language) =>
      items.map((item) => ({
        current: item.item === session.value("item"),
        cells: [
          language.name("item", item.item),
          spreadCell(language, item.lifetime, language.text("neverBreaks")),
          effect(language, item),
          item.decidedBy ?? language.text("planner.noRule"),
        ],
      })),
  };
}

function describeServer(session: DurabilitySession): string {
  const rules = session
    .value("server-rules")
    .split(";")
    .map((rule) => rule.split(":") as [DurabilityParam, string]);
  const set = rules.filter(([name, value]) => value !== session.field(name).default);
  return set.map(([name, value]) => describeValue(session, session.field(name), value)).join(" · ");
}

function commandList(session: DurabilitySession, { commands }: PlannerScreen): TemplateResult {
  const { t } = session;
  const isFromServer = session.field("server-rules").given;
  const text = commands.join("\n");
  const label = t.text(isFromServer ? "planner.commandsFromServer" : "planner.commands");
  const list = text
    ? labelled(
        "commands",
        { label },
        html`<textarea id="commands" readonly wrap="off" rows=${Math.min(commands.length + 1, 12)} .value=${text}></textarea>`,
      )
    : html`<p class="hint">${t.text(isFromServer ? "planner.sameAsServer" : "planner.noCommands")}</p>`;
  const forget = html`<button type="button" @click=${() => session.set(["server-rules", ""])}>${t.text("planner.newWorld")}</button>`;
  return html`${list}${text || isFromServer ? html`<p class="hint">${t.text("planner.separate")}</p>` : nothing}${isFromServer ? html`<p class="hint">${session.label("server-rules")}: ${describeServer(session)}</p>` : nothing}
    <div class="buttons">${text ? copyButton(session, "commands", t.text("copy"), text) : nothing}${isFromServer ? forget : nothing}</div>`;
}

export function planner(session: DurabilitySession): TemplateResult {
  const screen = session.ask(plannerScreen);
  const answer = (): TemplateResult =>
    html`${commandList(session, screen)}${table(session, itemTable(session, screen))}`;
  return html`${pasteBox(session)}<p class="hint">${session.t.text("planner.intro")}</p>
    <div class="stack pair planner">${tree(session, screen.scopes)}
      <div class="stack">${unlessBlocked(session, answer, "planner")}</div>
    </div>`;
}
