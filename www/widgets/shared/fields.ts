import { html, nothing, type TemplateResult } from "lit-html";
import { live } from "lit-html/directives/live.js";
import type { Tool } from "../../generated/types.ts";
import type { Translator } from "../../locales/translator.ts";
import type { Change, FieldOf, Param } from "./model.ts";
import { boxId, describeRefusal } from "./problems.ts";
import type { Session } from "./session.ts";
import { unmistakable, whyAside } from "./words.ts";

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
  /** The value that counts here while none is given, where that is not the default. */
  standIn?: string;
}

export function targetOf(event: Event): HTMLInputElement {
  return event.target as HTMLInputElement;
}

/** Skips the second click of a double click, which would land on whatever took the button's place. */
export function singleClick(act: (event: Event) => void): (event: MouseEvent) => void {
  return (event) => {
    if (event.detail <= 1) act(event);
  };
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

/** What stands under a control: why its value does not count, or else its hint. */
export function hintBelow<T extends Tool>(session: Session<T>, field: FieldOf<T>, id: string, hint?: string): Drawn {
  const text = whyAside(session, field) || hint;
  return text ? html`<p class="hint ${field.setAsideBy ? "aside" : ""}" id="${id}-hint">${text}</p>` : nothing;
}

interface TextOptions<T extends Tool> extends FieldOptions {
  /** What else typing in it sets. */
  along?: Change<T>[];
}

/** A field for a number or a text. */
export function textField<T extends Tool>(session: Session<T>, name: Param<T>, options: TextOptions<T> = {}): Drawn {
  const { t } = session;
  const field = session.field(name);
  if (!field.offered) return nothing;
  const id = options.id ?? name;
  const isNumber = field.kind === "number";
  const standIn = options.standIn ?? session.model.standIn?.(session.screen, name);
  const understood = isNumber ? t.editable((!field.given && standIn) || field.value) : field.value;
  const usual = standIn ? t.editable(standIn) : field.given || field.error ? "" : understood;
  const draft = session.draft(name);
  const hint = field.ambiguous ? t.text("readAs", { value: unmistakable(t, field.value) }) : options.hint;
  // A phone's number pad has no minus sign.
  const keyboard = !isNumber || (field.limit?.min ?? 0) < 0 ? "text" : field.limit?.whole ? "numeric" : "decimal";
  const settle = (): void => {
    session.settle(name);
    // Not at once: a field that a drawing removes reports its change in the middle of that drawing.
    queueMicrotask(() => session.around.redraw());
  };
  const input = html`<input id=${id} name=${name} type="text" inputmode=${keyboard} autocomplete="off" spellcheck="false"
    placeholder=${options.placeholder ?? usual}
    .value=${live(draft ?? (field.error ? field.text : understood))}
    aria-invalid=${Boolean(field.error)} aria-describedby="${id}-problem ${boxId(name)} ${id}-hint"
    @input=${(event: Event) => session.type(name, targetOf(event).value, options.along)} @change=${settle} />`;
  const problem =
    field.error && draft !== undefined
      ? html`<p class="problem" id="${id}-problem" role="alert">${describeRefusal(session, field)}</p>`
      : nothing;
  const below = html`${problem}${hintBelow(session, field, id, hint)}`;
  return labelled(id, { label: session.label(name), ...options }, input, below);
}

export function optionsOf(entries: (Option | OptionGroup)[], value: string): TemplateResult[] {
  const option = ([choice, label]: Option): TemplateResult =>
    html`<option value=${choice} .selected=${live(choice === value)}>${label}</option>`;
  const entry = (item: Option | OptionGroup): TemplateResult =>
    Array.isArray(item) ? option(item) : html`<optgroup label=${item.label}>${item.options.map(option)}</optgroup>`;
  return entries.map(entry);
}

export function select(
  id: string,
  value: string,
  entries: (Option | OptionGroup)[],
  choose: (value: string) => void,
  name = id,
): TemplateResult {
  return html`<select id=${id} name=${name} aria-describedby="${id}-hint" ?disabled=${entries.length < 2} @change=${(event: Event) => choose(targetOf(event).value)}>${optionsOf(entries, value)}</select>`;
}

export function namedOptions(t: Translator, group: string, ids: readonly string[]): Option[] {
  return ids.map((id) => [id, t.name(group, id)]);
}

/** The same in the order of their names. */
export function byName(t: Translator, group: string, ids: readonly string[]): Option[] {
  const { compare } = new Intl.Collator(t.language);
  return namedOptions(t, group, ids).sort(([, one], [, other]) => compare(one, other));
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
}

export function selectField<T extends Tool>(session: Session<T>, name: Param<T>, options: SelectOptions = {}): Drawn {
  const { t } = session;
  const field = session.field(name);
  if (!field.offered) return nothing;
  const id = options.id ?? name;
  // A list reports no choice of the option that it shows. So one that is set aside, or only stands in, is shown apart.
  const isAside = field.setAsideBy && !session.model.steadyLists?.includes(name);
  const isApart = field.kind === "choice" && (isAside || field.lacking.length > 0);
  const shown = isApart ? "" : field.value;
  const asked = field.lacking[0] ?? (field.given ? field.value : "");
  const hasBlank = options.entries?.some((entry) => Array.isArray(entry) && entry[0] === "");
  const blank: Option[] = shown || hasBlank ? [] : [["", asked ? `(${t.name(field.group, asked)})` : "–"]];
  const entries = [...blank, ...(options.entries ?? namedOptions(t, field.group, field.choices))];
  const input = select(id, shown, entries, (value) => session.set([name, value]), name);
  return labelled(id, { label: session.label(name), ...options }, input, hintBelow(session, field, id, options.hint));
}

export function checkField<T extends Tool>(session: Session<T>, name: Param<T>, options: FieldOptions = {}): Drawn {
  const field = session.field(name);
  if (!field.offered) return nothing;
  const toggle = (event: Event): void => {
    const value = String(targetOf(event).checked);
    session.set([name, value === field.default ? "" : value]);
  };
  return html`<div class="field check ${options.wide ? "wide" : ""}">
    <label><input type="checkbox" name=${name} aria-describedby="${name}-hint" .checked=${live(field.value === "true")} @change=${toggle} />
      <span class=${options.quiet ? "unseen" : nothing}>${options.label ?? session.label(name)}</span></label>
    ${hintBelow(session, field, name, options.hint)}
  </div>`;
}

/** The plain control for any parameter. */
export function control<T extends Tool>(session: Session<T>, name: Param<T>, options: FieldOptions = {}): Drawn {
  const field = session.field(name);
  const entries = session.model.steps?.(session.t, field);
  if (entries) return selectField(session, name, { entries, ...options });
  const { kind } = field;
  return (kind === "choice" ? selectField : kind === "flag" ? checkField : textField)(session, name, options);
}
