// Choices that are all in sight, to tap.

import { html, nothing, type TemplateResult } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";
import { live } from "lit-html/directives/live.js";
import type { Tool } from "../../generated/types.ts";
import { hintBelow, levelOptions, namedOptions } from "./fields.ts";
import type { Param } from "./model.ts";
import type { Session } from "./session.ts";

export type Choice = [value: string, label: string, picture?: unknown];

export interface ChoiceGroup {
  name: string;
  label: string;
  /** `segments` are words in a row, `tabs` and `tiles` have a picture above, and a `hotbar` has pictures alone. */
  look: "segments" | "tabs" | "tiles" | "hotbar";
  /** Keeps the label for screen readers alone. */
  quiet?: boolean;
  choices: Choice[];
  value: string | undefined;
  choose(value: string): void;
  below?: unknown;
}

export function choiceGroup({ name, label, look, quiet, choices, value, choose, below }: ChoiceGroup): TemplateResult {
  const option = ([choice, words, picture]: Choice): TemplateResult =>
    html`<label title=${look === "hotbar" ? words : nothing}><input type="radio" name=${name} value=${choice} .checked=${live(choice === value)}
      @change=${() => choose(choice)} />${picture}<span>${words}</span></label>`;
  // Buttons are never reused under another name: a checked one that joins a group unchecks the one that is there.
  return html`<div class="choice">${quiet ? nothing : html`<b aria-hidden="true">${label}</b>`}<div class=${look} role="radiogroup"
    aria-label=${label}>${keyed(name, choices.map(option))}</div>${below}</div>`;
}

export function choiceField<T extends Tool>(
  session: Session<T>,
  name: Param<T>,
  options: Partial<ChoiceGroup> = {},
): unknown {
  const field = session.field(name);
  if (!field.offered) return nothing;
  return choiceGroup({
    name,
    label: session.label(name),
    look: "segments",
    choices: namedOptions(session.t, field.group, field.choices),
    value: field.value,
    choose: (value) => session.set([name, value]),
    below: hintBelow(session, field, name),
    ...options,
    // What only stands in is not marked, so that a tap can choose it.
    ...(field.lacking.length > 0 && { value: undefined }),
  });
}

/** The levels up to `last`, and the current one if commands took it higher. */
export function levelField<T extends Tool>(
  session: Session<T>,
  name: Param<T>,
  options: Partial<ChoiceGroup> = {},
): unknown {
  return choiceField(session, name, {
    choices: levelOptions(session.t, 0, session.field(name).topLevel ?? 1, Number(session.value(name))),
    ...options,
  });
}
