// Books that are typed or pasted, many at a time.

import { html, nothing, type TemplateResult } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { labelled, targetOf } from "../../shared/fields.ts";
import { describeLevels } from "../describe.ts";
import { TYPED, type TypedProblem } from "../typed.ts";
import type { AnvilSession } from "../types.ts";
import { writePieces } from "../written.ts";
import { readLine } from "./book-lines.ts";

const EXAMPLES = [{ sharpness: 4, unbreaking: 3 }, { looting: 2 }];

/** Takes the lines that it can, and leaves the others in the box with what is wrong with the first. */
function addLines(session: AnvilSession): void {
  const lines = session
    .kept(TYPED)
    .text.split(/[\r\n;]+/)
    .filter((line) => line.trim());
  const [pieces, left] = [session.screen.held.map(({ piece }) => piece), [] as string[]];
  const most = session.field("pieces").limit?.max ?? 0;
  let problem: TypedProblem | undefined;
  for (const line of lines) {
    const found = pieces.length < most ? readLine(session, line) : "held.full";
    if (typeof found !== "string" && pieces.length + found.length <= most) pieces.push(...found);
    else {
      problem ??= typeof found === "string" ? found : "held.full";
      left.push(line);
    }
  }
  session.keep(TYPED, { text: left.join("\n"), problem });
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
