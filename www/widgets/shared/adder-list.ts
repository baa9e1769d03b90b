import { html, type TemplateResult } from "lit-html";
import { type Option, type OptionGroup, optionsOf, targetOf } from "./fields.ts";

/** The lists in which a key is down. */
const KEYED = new WeakSet<EventTarget>();

/** A list that adds what is chosen from it. Typing steps through a list's options, so then only Enter or leaving it adds. */
export function adderList(
  id: string,
  prompt: string,
  entries: (Option | OptionGroup)[],
  add: (value: string) => void,
  name = id,
): TemplateResult {
  const commit = (event: Event): void => {
    const { value } = targetOf(event);
    targetOf(event).value = "";
    if (value) add(value);
  };
  const press = (event: KeyboardEvent): void => {
    if (event.key === "Enter" && targetOf(event).value) {
      event.preventDefault();
      commit(event);
    } else if (event.key !== "Enter") KEYED.add(targetOf(event));
  };
  const release = (event: Event): void => void KEYED.delete(targetOf(event));
  return html`<select id=${id} name=${name} @keydown=${press} @keyup=${release} @pointerdown=${release} @blur=${commit}
    @change=${(event: Event) => KEYED.has(targetOf(event)) || commit(event)}><option value="">+ ${prompt}</option>${optionsOf(entries, "")}</select>`;
}
