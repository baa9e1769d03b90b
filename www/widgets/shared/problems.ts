import { html, nothing, type TemplateResult } from "lit-html";
import type { Field, Problem } from "../../generated/types.ts";
import type { Translator } from "../../locales/translator.ts";
import type { Screen } from "./calculator.ts";
import type { Session } from "./session.ts";

/** The cause, and what is allowed. */
export function describeProblem(t: Translator, { code, limit, choices }: Problem): string {
  const cause = t.optional(`error.${code}`) ?? t.text("error.other");
  if (choices.length > 0) return `${cause} ${t.text("allowed.choices", { choices: choices.join(", ") })}`;
  return limit ? `${cause} ${t.text("allowed.range", { min: t.number(limit.min, 4), max: limit.max })}` : cause;
}

function describeField<S extends Screen>(session: Session<S>, { name, error }: Field): string {
  if (!error) return "";
  if (name !== "inputs" || error.code !== "unknown_field") return describeProblem(session.t, error);
  // The parameters of single slots and scopes are allowed too, but would bury the others.
  const controls = session.screen.reading.fields.filter((field) => field.kind !== "text").map((field) => field.name);
  const unknown = session.params.inputs
    ?.toLowerCase()
    .split(/[,;\s]+/)
    .filter((own) => own && !controls.includes(own));
  const choices = controls.filter((own) => !/^(head|chest|legs|feet|percent|infinity|single-use)-/.test(own));
  return `(${unknown}) ${describeProblem(session.t, { ...error, choices })}`;
}

/** The message under a field, once for each parameter. Text from a link or an attribute also gets its name. */
export function fieldProblem<S extends Screen>(
  session: Session<S>,
  name: string,
  id: string,
): TemplateResult | typeof nothing {
  const field = session.field(name);
  if (!field.error) return nothing;
  const role = session.reported.has(name) ? nothing : "alert";
  session.reported.add(name);
  const source = session.typed.has(name) ? nothing : given(session, name);
  return html`<p class="problem" id=${id} role=${role}>${source} ${describeField(session, field)}</p>`;
}

function given<S extends Screen>(session: Session<S>, name: string): TemplateResult {
  return html`<code dir="ltr">${name}=${session.params[name]?.slice(0, 60)}</code>`;
}

/** Errors whose field is not on show. */
export function unreportedProblems<S extends Screen>(session: Session<S>): TemplateResult[] {
  const unreported = session.refused.filter(({ name }) => !session.reported.has(name));
  return unreported.map(
    (field) => html`<div class="problem boxed">
      <p role="alert">${given(session, field.name)} ${describeField(session, field)}</p>
      <button type="button" @click=${() => session.set({ [field.name]: undefined })}>${session.t.text("reset")}</button>
    </div>`,
  );
}

function refusedLabels<S extends Screen>(session: Session<S>): { fields: string } {
  return { fields: session.t.list(session.refused.map(({ name }) => session.label(name))) };
}

/** Draws figures, unless something typed is wrong: no old figure may pose as the answer to it. */
export function unlessBlocked<S extends Screen>(session: Session<S>, figures: () => unknown): unknown {
  return session.isBlocked
    ? html`<p class="withheld">${session.t.text("blocked", refusedLabels(session))}</p>`
    : figures();
}

/** The headline figures, with a warning if a refused link or attribute left a default in force. */
export function headline<S extends Screen>(session: Session<S>, figures: () => TemplateResult): unknown {
  const warning = (): unknown =>
    session.refused.length > 0
      ? html`<p class="warning">${session.t.text("ignored", refusedLabels(session))}</p>`
      : nothing;
  return unlessBlocked(session, () => html`${figures()}${warning()}`);
}
