import { html, nothing, type TemplateResult } from "lit-html";
import { live } from "lit-html/directives/live.js";
import type { Translator } from "../../locales/translator.ts";
import type { Screen } from "./calculator.ts";
import { fieldProblem } from "./problems.ts";
import type { Session } from "./session.ts";

export type Option = [value: string, label: string];
export type OptionGroup = { label: string; options: Option[] };
type Drawn = TemplateResult | typeof nothing;

export interface FieldOptions {
  label?: string;
  /** Keeps the label for screen readers alone, where a heading already names the field. */
  quiet?: boolean;
  /** Tells apart two controls of one parameter. */
  id?: string;
  hint?: string;
  placeholder?: string;
  wide?: boolean;
}

export function targetOf(event: Event): HTMLInputElement {
  return event.target as HTMLInputElement;
}

/** A label above a control. */
export function labelled(
  id: string,
  options: FieldOptions,
  input: TemplateResult,
  below: unknown = nothing,
): TemplateResult {
  return html`<div class="field ${options.wide ? "wide" : ""}">
    <label for=${id} class=${options.quiet ? "unseen" : nothing}>${options.label}</label>${input}${below}
  </div>`;
}

/** A field for a number or a text. */
export function textField<S extends Screen>(session: Session<S>, name: string, options: FieldOptions = {}): Drawn {
  const { t } = session;
  const field = session.field(name);
  if (!field.offered) return nothing;
  const id = options.id ?? name;
  const isNumber = field.kind === "number";
  const understood = isNumber ? t.editable(field.value) : field.value;
  const text = session.typed.has(name) || field.error ? (session.params[name] ?? "") : understood;
  const hint = field.ambiguous ? t.text("readAs", { value: t.editable(String(Number(field.value))) }) : options.hint;
  // A phone's number pad has no minus sign.
  const keyboard = !isNumber || (field.limit?.min ?? 0) < 0 ? "text" : field.limit?.whole ? "numeric" : "decimal";
  const settle = (): void => {
    if (session.field(name).error) return;
    session.typed.delete(name);
    // Not at once: a field that a drawing removes reports its change in the middle of that drawing.
    queueMicrotask(() => session.around.redraw());
  };
  const input = html`<input id=${id} name=${name} type="text" inputmode=${keyboard} autocomplete="off" spellcheck="false"
    placeholder=${options.placeholder ?? (field.given || field.error ? "" : understood)} .value=${live(text)}
    aria-invalid=${Boolean(field.error)} aria-describedby="${id}-problem ${id}-hint"
    @input=${(event: Event) => session.type(name, targetOf(event).value)} @change=${settle} />`;
  const below = html`${fieldProblem(session, name, `${id}-problem`)}${hint ? html`<p class="hint" id="${id}-hint">${hint}</p>` : nothing}`;
  return labelled(id, { label: session.label(name), ...options }, input, below);
}

export function select(
  id: string,
  value: string,
  entries: (Option | OptionGroup)[],
  choose: (value: string) => void,
): TemplateResult {
  const option = ([own, label]: Option): TemplateResult =>
    html`<option value=${own} .selected=${live(own === value)}>${label}</option>`;
  const entry = (item: Option | OptionGroup): TemplateResult =>
    Array.isArray(item) ? option(item) : html`<optgroup label=${item.label}>${item.options.map(option)}</optgroup>`;
  return html`<select id=${id} name=${id} ?disabled=${entries.length < 2} @change=${(event: Event) => choose(targetOf(event).value)}>${entries.map(entry)}</select>`;
}

export function namedOptions(t: Translator, group: string, ids: readonly string[]): Option[] {
  return ids.map((id) => [id, t.name(group, id)]);
}

/** Levels from `first` to `last`, and the current one if commands took it higher. */
export function levelOptions(t: Translator, first: number, last: number, current: number): Option[] {
  const levels = Array.from({ length: last - first + 1 }, (_, index) => first + index);
  return [...levels, ...(current > last ? [current] : [])].map((level) => [
    String(level),
    level ? t.level(level) : "–",
  ]);
}

export interface SelectOptions extends FieldOptions {
  entries?: (Option | OptionGroup)[];
  choose?(value: string): void;
}

export function selectField<S extends Screen>(session: Session<S>, name: string, options: SelectOptions = {}): Drawn {
  const field = session.field(name);
  if (!field.offered) return nothing;
  const id = options.id ?? name;
  const unset: Option[] = field.value ? [] : [["", "–"]];
  const entries = options.entries ?? [...unset, ...namedOptions(session.t, field.group, field.choices)];
  const input = select(id, field.value, entries, options.choose ?? ((value) => session.set({ [name]: value })));
  return labelled(id, { label: session.label(name), ...options }, input, fieldProblem(session, name, `${id}-problem`));
}

export function levelField<S extends Screen>(
  session: Session<S>,
  name: string,
  last: number,
  options: SelectOptions = {},
): Drawn {
  return selectField(session, name, {
    entries: levelOptions(session.t, 0, last, Number(session.value(name))),
    ...options,
  });
}

export function checkField<S extends Screen>(session: Session<S>, name: string, options: FieldOptions = {}): Drawn {
  const field = session.field(name);
  if (!field.offered) return nothing;
  const toggle = (event: Event): void => session.set({ [name]: targetOf(event).checked ? "true" : undefined });
  return html`<div class="field check ${options.wide ? "wide" : ""}">
    <label><input type="checkbox" name=${name} .checked=${live(field.value === "true")} @change=${toggle} />
      <span class=${options.quiet ? "unseen" : nothing}>${options.label ?? session.label(name)}</span></label>
    ${fieldProblem(session, name, `${options.id ?? name}-problem`)}
  </div>`;
}

/** The plain control for any parameter. */
export function control<S extends Screen>(session: Session<S>, name: string, options: FieldOptions = {}): Drawn {
  const { kind } = session.field(name);
  return (kind === "choice" ? selectField : kind === "flag" ? checkField : textField)(session, name, options);
}
