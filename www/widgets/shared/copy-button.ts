import { html, type TemplateResult } from "lit-html";
import type { Screen } from "./calculator.ts";
import type { Session } from "./session.ts";

const CONFIRM_MS = 2000;

export function copyButton<S extends Screen>(
  session: Session<S>,
  id: string,
  label: string,
  text: () => string,
): TemplateResult {
  const state = session.keep<{ outcome?: "copied" | "copyFailed" | undefined }>(`copy:${id}`, () => ({}));
  const copy = async (): Promise<void> => {
    try {
      await navigator.clipboard.writeText(text());
      session.change(state, { outcome: "copied" });
    } catch {
      session.change(state, { outcome: "copyFailed" });
    }
    setTimeout(() => session.change(state, { outcome: undefined }), CONFIRM_MS);
  };
  return html`<button type="button" aria-live="polite" @click=${copy}>${state.outcome ? session.t.text(state.outcome) : label}</button>`;
}
