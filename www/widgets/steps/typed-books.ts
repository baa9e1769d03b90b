// Books that are typed or pasted, many at a time.

import { html, nothing, type TemplateResult } from "lit-html";
import { live } from "lit-html/directives/live.js";
import type { Tool } from "../../generated/types.ts";
import { labelled, targetOf } from "../shared/fields.ts";
import type { Session } from "../shared/session.ts";
import { meantEnchantment, readLine, type Shelf } from "./book-lines.ts";
import { describeLevels } from "./pieces.ts";
import { TYPED, type TypedProblem } from "./typed.ts";

const EXAMPLES = [{ sharpness: 4, unbreaking: 3 }, { looting: 2 }];

/** Takes the lines that it can, and leaves the others in the box with what is wrong with the first. */
function addLines<T extends Tool>(session: Session<T>, shelf: Shelf): void {
  const lines = session
    .kept(TYPED)
    .text.split(/[\r\n;]+/)
    .filter((line) => line.trim());
  const [pieces, left] = [[...shelf.pieces], [] as string[]];
  const { most } = shelf;
  let problem: TypedProblem | undefined;
  for (const line of lines) {
    const found = pieces.length < most ? readLine(shelf, line) : "held.full";
    if (typeof found !== "string" && pieces.length + found.length <= most) pieces.push(...found);
    else {
      problem ??= typeof found === "string" ? found : "held.full";
      left.push(line);
    }
  }
  const meant = problem === "held.unread" ? meantEnchantment(shelf, left[0] ?? "") : undefined;
  session.keep(TYPED, { text: left.join("\n"), problem, meant });
  if (left.length < lines.length) shelf.save(pieces);
}

export function typedBooks<T extends Tool>(session: Session<T>, shelf: Shelf, label: string): TemplateResult {
  const { t } = session;
  const { text, problem, meant } = session.kept(TYPED);
  const example = EXAMPLES.map((levels) => describeLevels(session, levels).join(", ")).join("\n");
  const box = html`<textarea id="typed-books" rows="3" placeholder=${example} autocomplete="off" spellcheck="false" .value=${live(text)}
    aria-invalid=${Boolean(problem)} aria-describedby="typed-books-problem"
    @input=${(event: Event) => session.keep(TYPED, { text: targetOf(event).value })}></textarea>`;
  const why = problem
    ? html`<p class="problem" id="typed-books-problem" role="alert">${t.text(problem, { max: shelf.most })} ${meant ? t.text("held.meant", { name: meant }) : ""}</p>`
    : nothing;
  return html`${labelled("typed-books", { label }, box, why)}
    ${text.trim() ? html`<div class="buttons"><button type="button" class="primary" @click=${() => addLines(session, shelf)}>${t.text("held.addTyped")}</button></div>` : nothing}`;
}
