import { html, type TemplateResult } from "lit-html";
import { labelled, targetOf } from "./fields.ts";

/** For a number inside a list's entry. The browser checks it, and one that it refuses stays in the field with its message. */
export function wholeNumber(
  id: string,
  label: string,
  value: number,
  [min, max]: [number, number],
  save: (value: number) => void,
): TemplateResult {
  const change = (event: Event): void => {
    if (targetOf(event).reportValidity()) save(Number(targetOf(event).value));
  };
  return labelled(
    id,
    { label },
    html`<input id=${id} type="number" inputmode="numeric" min=${min} required max=${max} .value=${String(value)} @change=${change} />`,
  );
}
