// Books that are typed or pasted, many at a time.

import { html, nothing, type TemplateResult } from "lit-html";
import { live } from "lit-html/directives/live.js";
import type { ItemStack } from "../../../generated/types.ts";
import { labelled, targetOf } from "../../shared/fields.ts";
import type { Kept } from "../../shared/kept.ts";
import { describeLevels } from "../describe.ts";
import type { AnvilSession } from "../types.ts";
import { writePieces } from "../written.ts";

const TYPED: Kept<{ text: string; problem?: "held.unread" | "held.full" | undefined }> = { initial: { text: "" } };
const EXAMPLES = [{ sharpness: 4, unbreaking: 3 }, { looting: 2 }];

/** None if it is not understood. One use needs no search, so that is the question that it asks. */
function read(session: AnvilSession, line: string): ItemStack[] {
  return session.model.overview({ question: "use", pieces: line }, session.t).held.map(({ piece }) => piece);
}

/** Takes the lines that it can, and leaves the others in the box. */
function addLines(session: AnvilSession): void {
  const lines = session
    .kept(TYPED)
    .text.split(/[\r\n;]+/)
    .filter((line) => line.trim());
  const [pieces, left] = [session.screen.held.map(({ piece }) => piece), [] as string[]];
  const most = session.field("pieces").limit?.max ?? 0;
  for (const line of lines) {
    const found = pieces.length < most ? read(session, line) : [];
    if (found.length > 0) pieces.push(...found);
    else left.push(line);
  }
  const problem = pieces.length < most ? "held.unread" : "held.full";
  session.keep(TYPED, { text: left.join("\n"), problem: left.length > 0 ? problem : undefined });
  if (left.length < lines.length) session.set(["pieces", writePieces(pieces)]);
}

export function typedBooks(session: AnvilSession): TemplateResult {
  const { t } = session;
  const { text, problem } = session.kept(TYPED);
  const example = EXAMPLES.map((levels) => describeLevels(session, levels).join(", ")).join("\n");
  const box = html`<textarea id="typed-books" rows="3" placeholder=${example} autocomplete="off" spellcheck="false" .value=${live(text)}
    aria-invalid=${Boolean(problem)} aria-describedby="typed-books-problem"
    @input=${(event: Event) => session.keep(TYPED, { text: targetOf(event).value })}></textarea>`;
  const max = session.field("pieces").limit?.max ?? 0;
  const why = problem
    ? html`<p class="problem" id="typed-books-problem" role="alert">${t.text(problem, { max })}</p>`
    : nothing;
  return html`${labelled("typed-books", { label: t.text("held.typed") }, box, why)}
    ${text.trim() ? html`<div class="buttons"><button type="button" class="primary" @click=${() => addLines(session)}>${t.text("held.addTyped")}</button></div>` : nothing}`;
}
