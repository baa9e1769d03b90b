import { html, type TemplateResult } from "lit-html";
import type { Tool } from "../../generated/types.ts";
import type { Kept } from "./kept.ts";
import type { Session } from "./session.ts";

const CONFIRM_MS = 2000;

export type CopyOutcome = "copied" | "copyFailed";

const OUTCOMES: Kept<Record<string, CopyOutcome | undefined>> = { initial: {} };

/** Copies a text, reports how that went, and withdraws the report after a moment. */
export async function copyText(text: string, report: (outcome: CopyOutcome | undefined) => void): Promise<void> {
  try {
    await navigator.clipboard.writeText(text);
    report("copied");
  } catch {
    report("copyFailed");
  }
  setTimeout(() => report(undefined), CONFIRM_MS);
}

export function copyButton<T extends Tool>(
  session: Session<T>,
  id: string,
  label: string,
  text: string,
): TemplateResult {
  const outcome = session.kept(OUTCOMES)[id];
  const copy = (): Promise<void> => copyText(text, (result) => session.keep(OUTCOMES, { [id]: result }));
  return html`<button type="button" aria-live="polite" @click=${copy}>${outcome ? session.t.text(outcome) : label}</button>`;
}
