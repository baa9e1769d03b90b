import { html, nothing, type TemplateResult } from "lit-html";
import { paste } from "../../../generated/durability.js";
import type { PasteScreen, Problem } from "../../../generated/types.ts";
import type { Translator } from "../../../locales/translator.ts";
import { labelled, targetOf } from "../../shared/fields.ts";
import type { Kept } from "../../shared/kept.ts";
import type { Change } from "../../shared/model.ts";
import { describeProblem } from "../../shared/problems.ts";
import type { DurabilitySession } from "../types.ts";

/** More would bury the page under a pasted log. */
const LINES_SHOWN = 20;

interface Paste {
  text: string;
  read?: PasteScreen | undefined;
  refusal?: Problem | undefined;
  /** The edit that brings back the plan from before the last load that changed it. */
  undo?: Change<"durability">[] | undefined;
}

const PASTE: Kept<Paste> = { initial: { text: "" } };

function describeLines(t: Translator, problems: PasteScreen["problems"]): TemplateResult[] {
  const lines = problems.slice(0, LINES_SHOWN).map(({ line, error }) => {
    const problem = error.code === "missing" ? t.text("planner.noValue") : describeProblem(t, error);
    return t.text("planner.line", { line, problem });
  });
  if (problems.length > LINES_SHOWN) lines.push(t.text("planner.more", { count: problems.length - LINES_SHOWN }));
  return lines.map((line) => html`<p>${line}</p>`);
}

export function pasteBox(session: DurabilitySession): TemplateResult {
  const { t } = session;
  const { text, read, refusal, undo } = session.kept(PASTE);
  const load = (): void => {
    let found: PasteScreen;
    try {
      found = paste(text);
    } catch (error) {
      session.keep(PASTE, { read: undefined, refusal: error as Problem });
      return;
    }
    const { query, linkParams } = session;
    session.set(...found.load);
    const back = found.load.map(([name]) => [name, linkParams[name] ?? ""] as const);
    session.keep(PASTE, { read: found, refusal: undefined, ...(session.query !== query && { undo: back }) });
  };
  const takeBack = ({ target }: Event): void => {
    // This button is about to go.
    ((target as Element).previousElementSibling as HTMLElement).focus();
    session.set(...(undo ?? []));
    session.keep(PASTE, { read: undefined, undo: undefined });
  };
  const unused = read?.problems.filter(({ error }) => error.code === "not_used") ?? [];
  const wrong = read?.problems.filter(({ error }) => error.code !== "not_used") ?? [];
  // A log's other lines come last, so that they bury no wrong rule.
  wrong.sort((one, other) => Number(one.error.code === "not_a_rule") - Number(other.error.code === "not_a_rule"));
  const alert = refusal ? describeProblem(t, refusal) : describeLines(t, wrong);
  const area = html`<textarea id="paste" rows="3" spellcheck="false" placeholder="/gamerule ig:dm_percent_tools 300" .value=${text}
    @input=${(event: Event) => session.keep(PASTE, { text: targetOf(event).value })}></textarea>`;
  return html`${labelled("paste", { label: t.text("planner.paste") }, area)}
    <div class="buttons"><button type="button" @click=${load}>${t.text("planner.load")}</button>
      ${undo ? html`<button type="button" @click=${takeBack}>${t.text("planner.undo")}</button>` : nothing}
      <span class="hint" role="status">${read ? t.text("planner.loaded", { count: read.rules }) : ""}</span></div>
    ${alert.length > 0 ? html`<div class="problem" role="alert">${alert}</div>` : nothing}
    ${unused.length > 0 ? html`<div class="hint">${describeLines(t, unused)}</div>` : nothing}`;
}
