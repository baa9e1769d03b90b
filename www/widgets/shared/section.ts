import { html, noChange, nothing, type TemplateResult } from "lit-html";
import type { Screen } from "./calculator.ts";
import type { Session } from "./session.ts";

/** Draws with code that is fetched the first time that it is needed. */
export function lazily<S extends Screen, M>(
  session: Session<S>,
  load: () => Promise<M>,
  key: string,
  draw: (module: M) => unknown,
): unknown {
  const state = session.keep<{ module?: M; failed?: boolean }>(`module:${key}`, () => {
    load().then(
      (module) => session.change(state, { module }),
      () => session.change(state, { failed: true }),
    );
    return {};
  });
  if (state.module) return draw(state.module);
  return state.failed
    ? html`<p class="problem" role="alert">${session.t.text("partFailed")}</p>`
    : html`<p class="hint loading">${session.t.text("loading")}</p>`;
}

export interface Fold {
  id: string;
  title: string;
  /** It starts open if the link sets a parameter that matches. */
  owns?: RegExp;
  /** `section` is a named part of a calculator, and `minor` a small toggle under a table or chart. */
  look?: "section" | "minor";
}

export function foldState<S extends Screen>(session: Session<S>, { id, owns }: Omit<Fold, "title">): { open: boolean } {
  return session.keep(`fold:${id}`, () => ({ open: Object.keys(session.linkParams).some((name) => owns?.test(name)) }));
}

/** A part that is computed and drawn only while it is open. */
export function fold<S extends Screen>(session: Session<S>, options: Fold, body: () => unknown): TemplateResult {
  const state = foldState(session, options);
  const id = `fold-${options.id}`;
  const toggled = (event: Event): void => session.change(state, { open: (event.target as HTMLDetailsElement).open });
  return html`<details class=${options.look ?? "section"} id=${id} ?open=${state.open} @toggle=${toggled}>
    <summary>${options.title}</summary>${state.open ? html`<div class="stack">${session.postponed.includes(id) ? noChange : body()}</div>` : nothing}
  </details>`;
}

/** Figures, each with its name and perhaps a line of detail. */
export function stats(entries: [label: string, value: string, detail?: string | undefined][]): TemplateResult {
  return html`<dl class="stats">${entries.map(
    ([label, value, detail]) =>
      html`<div><dt>${label}</dt><dd><b>${value}</b>${detail ? html`<small>${detail}</small>` : nothing}</dd></div>`,
  )}</dl>`;
}
