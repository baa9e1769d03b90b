import { html, nothing, type TemplateResult } from "lit-html";
import type { Part, Problem, Tool } from "../../generated/types.ts";
import type { Translator } from "../../locales/translator.ts";
import { lazy } from "./kept.ts";
import type { Change, FieldOf, Param } from "./model.ts";
import type { Session } from "./session.ts";
import { describeValue } from "./words.ts";

export const SPELLING_CODE = lazy(() => import("./spelling.ts"));

/** The cause, and what is allowed. */
export function describeProblem(t: Translator, { code, limit, choices }: Problem): string {
  const cause = t.optional(`error.${code}`) ?? t.text("error.other");
  if (choices.length > 0) return `${cause} ${t.text("allowed.choices", { choices: choices.join(", ") })}`;
  return limit ? `${cause} ${t.text("allowed.range", { min: t.number(limit.min, 4), max: limit.max })}` : cause;
}

/** The parameters of single slots and scopes would bury the others in a list. */
export function isFinePoint(name: string): boolean {
  return /^(head|chest|legs|feet|percent|infinity|single-use)-/.test(name);
}

export function describeRefusal<T extends Tool>(session: Session<T>, { name, error, text }: FieldOf<T>): string {
  if (!error) return "";
  if (name !== "inputs" || error.code !== "unknown_field") return describeProblem(session.t, error);
  const controls: string[] = session.fields.filter((field) => field.kind !== "text").map((field) => field.name);
  const named = text.toLowerCase().replaceAll("_", "-");
  const unknown = named.split(/[,;\s]+/).filter((param) => param && !controls.includes(param));
  const choices = controls.filter((param) => !isFinePoint(param));
  return `(${unknown}) ${describeProblem(session.t, { ...error, choices })}`;
}

/** The id of the message about a value that came from a link or an attribute. */
export function boxId(name: string): string {
  return `${name}-refused`;
}

function problemBox(name: string, written: string, problem: string, action: unknown = nothing): TemplateResult {
  return html`<div class="problem boxed">
    <p role="alert" id=${boxId(name)}><code dir="ltr">${written.slice(0, 80)}</code> ${problem}</p>${action}
  </div>`;
}

export function siteRefusal<T extends Tool>({ t, around }: Session<T>): [written: string, problem: string] | undefined {
  const { refused } = around.site;
  return (
    refused && [
      `site=${refused.text}`,
      describeProblem(t, { code: "wrong_type", field: "site", limit: null, choices: refused.allowed }),
    ]
  );
}

/** The errors that nobody typed here. Each quotes its source, for whoever wrote it to mend. */
export function givenProblems<T extends Tool>(session: Session<T>): TemplateResult[] {
  const { t } = session;
  const given = session.refused.filter(({ name }) => session.draft(name) === undefined);
  const box = (name: string, written: string, problem: string): TemplateResult => {
    const reset = (): void => session.set([name as Param<T>, ""]);
    return problemBox(name, written, problem, html`<button type="button" @click=${reset}>${t.text("reset")}</button>`);
  };
  const [spelling, site] = [session.loaded(SPELLING_CODE), siteRefusal(session)];
  return [
    ...given.map((field) => box(field.name, `${field.name}=${field.text}`, describeRefusal(session, field))),
    ...session.unknown.map((unknown) =>
      box(
        unknown.error.field,
        spelling?.writtenAs(unknown) ?? unknown.error.field,
        spelling?.describeUnknown(session, unknown) ?? describeProblem(t, unknown.error),
      ),
    ),
    ...(site ? [problemBox("site", ...site)] : []),
  ];
}

function labelsOf<T extends Tool>(session: Session<T>, fields: FieldOf<T>[]): { fields: string } {
  return { fields: session.t.list(fields.map(({ name }) => session.label(name))) };
}

/** Says what was asked about and cannot be had, if anything. */
export function describeMissing<T extends Tool>(session: Session<T>): string {
  const { missing } = session.screen.reading;
  if (!missing) return "";
  const [asked, cause] = [missing.name, missing.cause].map((name) => {
    const field = session.field(name as Param<T>);
    return describeValue(session, field, name === missing.name ? field.lacking[0] : undefined);
  });
  return session.t.text("missing", { asked: `${asked}`, cause: `${cause}` });
}

/** Offers the nearest question that has an answer. */
function nearestQuestion<T extends Tool>(session: Session<T>): unknown {
  const changes = (session.screen.reading.missing?.instead ?? []) as Change<T>[];
  // What is only unset goes unsaid, beside something that is chosen.
  const named = changes.filter(([, value], place) => value !== "" || place === changes.length - 1);
  if (named.length === 0) return nothing;
  const choice = named.map(([name, value]) => describeValue(session, session.field(name), value)).join(" · ");
  const label = session.t.text("instead", { choice });
  return html`<p class="buttons"><button type="button" @click=${() => session.set(...changes)}>${label}</button></p>`;
}

/** Names the values that a view with few controls, or none, would drop unseen. What an edition lacks, its result names. */
export function unheededNote<T extends Tool>(session: Session<T>): unknown {
  const unseen = session.fields.filter(
    ({ name, unheeded, lacking, setAsideBy }) =>
      unheeded && session.draft(name) === undefined && !(lacking.length > 0 && (setAsideBy ?? "edition") === "edition"),
  );
  return unseen.length > 0 && !session.isBlocked
    ? note(session.t.text("notCounted", labelsOf(session, unseen)))
    : nothing;
}

/** Draws a part's figures, unless they would answer another question: an older one, or one about a stand-in. */
export function unlessBlocked<T extends Tool>(session: Session<T>, figures: () => unknown, part?: Part): unknown {
  const blockers = session.blockers(part);
  const why = blockers.length > 0 ? session.t.text("blocked", labelsOf(session, blockers)) : describeMissing(session);
  return why ? html`<p class="withheld">${why}</p>` : figures();
}

/** Says which of the main result's values were refused, and so have their default. */
export function defaultsWarning<T extends Tool>(session: Session<T>): string {
  const refused = session.refused.filter(({ name, part }) => part === "result" && session.draft(name) === undefined);
  return refused.length > 0 ? session.t.text("ignored", labelsOf(session, refused)) : "";
}

export function warnings(texts: string[]): TemplateResult[] {
  return texts.filter(Boolean).map((text) => html`<p class="warning">${text}</p>`);
}

export function note(text: string): unknown {
  return text ? html`<p class="note">${text}</p>` : nothing;
}

/** The headline figures, with a warning if a refused link or attribute left a default in force. */
export function headline<T extends Tool>(session: Session<T>, figures: () => TemplateResult): unknown {
  const shown = unlessBlocked(session, () => html`${figures()}${warnings([defaultsWarning(session)])}`);
  return [shown, nearestQuestion(session)];
}
