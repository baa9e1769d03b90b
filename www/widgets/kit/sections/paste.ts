// A kit from Java's commands and replies. The text never enters a link, since it may hold a player's name.

import { html, nothing, type TemplateResult } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { paste } from "../../../generated/kit.js";
import type { PasteProblem, Pasting, Problem } from "../../../generated/types.ts";
import { copyButton } from "../../shared/copy-button.ts";
import { labelled, targetOf } from "../../shared/fields.ts";
import type { Kept } from "../../shared/kept.ts";
import type { Change } from "../../shared/model.ts";
import { setUndoably, undoButton } from "../../shared/undo.ts";
import type { KitSession } from "../types.ts";

/** A longer list would bury the report. */
const MOST_PROBLEMS = 30;
const ASKING = "/data get entity @s";

const PASTED: Kept<{ text: string; read?: Pasting | undefined; refusal?: Problem | undefined }> = {
  initial: { text: "" },
};

function take(session: KitSession, adds: boolean): void {
  try {
    const read = paste(session.kept(PASTED).text, adds, session.linkParams, session.t);
    session.keep(PASTED, { read, refusal: undefined });
    if (read.hasAny) setUndoably(session, read.changes as Change<"kit">[]);
  } catch (refusal) {
    session.keep(PASTED, { read: undefined, refusal: refusal as Problem });
  }
}

/** Those of one line and kind are said together. */
function problemList({ t }: KitSession, problems: PasteProblem[]): TemplateResult {
  const groups = new Map<string, PasteProblem[]>();
  for (const problem of problems) {
    const key = `${problem.line} ${problem.kind}`;
    groups.set(key, [...(groups.get(key) ?? []), problem]);
  }
  const entry = (group: PasteProblem[]): unknown => {
    const subjects = [...new Set(group.map(({ subject }) => subject))].filter(Boolean).join(", ");
    return group
      .slice(0, 1)
      .map(
        ({ line, kind }) =>
          html`<li><b>${t.text("paste.line", { line: String(line) })}</b> ${t.text(`paste.${kind}`)} ${subjects ? html`<code dir="ltr">${subjects}</code>` : nothing}</li>`,
      );
  };
  const more = groups.size - MOST_PROBLEMS;
  return html`<ul class="note" id="paste-problems">${[...groups.values()].slice(0, MOST_PROBLEMS).map(entry)}${more > 0 ? html`<li>${t.text("paste.more", { count: more })}</li>` : nothing}</ul>`;
}

function outcome(session: KitSession): unknown {
  const { t } = session;
  const { read, refusal } = session.kept(PASTED);
  if (refusal)
    return html`<p class="problem">${t.text(refusal.code === "too_many" ? "paste.tooManyLines" : "paste.tooLong", { max: refusal.limit?.max ?? 0 })}</p>`;
  if (!read) return nothing;
  const words = read.hasAny ? t.text("paste.read", { count: read.count }) : t.text("paste.nothing");
  return html`<p class="heading"><b class=${read.hasAny ? nothing : "problem"}>${words}</b>${undoButton(session)}</p>
    ${read.problems.length > 0 ? problemList(session, read.problems) : nothing}`;
}

export function pasteBox(session: KitSession): TemplateResult {
  const { t } = session;
  const { text } = session.kept(PASTED);
  const typed = (event: Event): void =>
    session.keep(PASTED, { text: targetOf(event).value, read: undefined, refusal: undefined });
  const box = html`<textarea id="pasted" rows="4" dir="ltr" placeholder="/give @p diamond_boots[enchantments={protection:4}]"
    autocomplete="off" autocapitalize="off" spellcheck="false" .value=${live(text)} @input=${typed}></textarea>`;
  const buttons = html`<div class="buttons"><button type="button" class="primary" @click=${() => take(session, false)}>${t.text("paste.replace")}</button>
    <button type="button" @click=${() => take(session, true)}>${t.text("paste.add")}</button></div>`;
  return html`${labelled("pasted", { label: t.text("paste.label") }, box)}${text.trim() ? buttons : nothing}
    <div class="stack" role="status">${outcome(session)}</div>
    <p class="hint">${t.text("paste.how")}</p><p class="heading"><code dir="ltr">${ASKING}</code>${copyButton(session, "asking", t.text("copy"), ASKING)}</p>`;
}
