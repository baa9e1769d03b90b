import { html, noChange, nothing, type TemplateResult } from "lit-html";
import type { Tool } from "../../generated/types.ts";
import type { Key, Translator } from "../../locales/translator.ts";
import type { Kept, Lazy } from "./kept.ts";
import type { Param } from "./model.ts";
import type { Session } from "./session.ts";
import { describeSettings } from "./words.ts";

const OPEN_FOLDS: Kept<Record<string, boolean>> = { initial: {} };

/** The button needs no handler: any click in the widget tries again. */
export function partFailure(t: Translator): TemplateResult {
  return html`<div class="problem boxed"><p role="alert">${t.text("partFailed")}</p><button type="button">${t.text("retry")}</button></div>`;
}

/** Draws with code that `session.load` fetches. */
export function lazily<T extends Tool, M>(session: Session<T>, code: Lazy<M>, draw: (module: M) => unknown): unknown {
  const module = session.loaded(code);
  if (module) return draw(module);
  return session.kept(code).status === "failed"
    ? partFailure(session.t)
    : html`<p class="hint loading">${session.t.text("loading")}</p>`;
}

export interface Fold {
  id: string;
  title: unknown;
  /** `section` is a named part of a calculator, and `minor` a small toggle under a table or chart. */
  look: "section" | "minor";
  opened?(): void;
}

export function isOpen<T extends Tool>(session: Session<T>, { id }: { id: string }): boolean {
  return session.kept(OPEN_FOLDS)[id] ?? false;
}

/** A part that is computed and drawn only while it is open. */
export function fold<T extends Tool>(session: Session<T>, options: Fold, body: () => unknown): TemplateResult {
  const [id, open] = [`fold-${options.id}`, isOpen(session, options)];
  const toggled = ({ target }: Event): void => {
    const { open: isNowOpen } = target as HTMLDetailsElement;
    session.keep(OPEN_FOLDS, { [options.id]: isNowOpen });
    if (isNowOpen) options.opened?.();
  };
  return html`<details class=${options.look} id=${id} ?open=${open} @toggle=${toggled}>
    <summary>${options.title}</summary>${open ? html`<div class="stack">${session.postponed.includes(id) ? noChange : body()}</div>` : nothing}
  </details>`;
}

/** A named part of a calculator's full view. */
export interface Section<T extends Tool> {
  id: string;
  title: Key;
  picture?: TemplateResult;
  /** The parameters whose controls are inside it alone. It starts open if the link sets one. */
  owns(session: Session<T>): Param<T>[];
  /** What is set inside it, where listing its parameters' values would not say so well. */
  settings?(session: Session<T>): string[];
  draw(session: Session<T>): unknown;
}

export function openLinkedSections<T extends Tool>(session: Session<T>, sections: Section<T>[]): void {
  const linked = session.linkParams;
  const isLinked = (part: Section<T>): boolean => part.owns(session).some((name) => name in linked);
  session.keep(OPEN_FOLDS, Object.fromEntries(sections.map((part) => [part.id, isLinked(part)])));
}

function settingsOf<T extends Tool>(session: Session<T>, part: Section<T>): string[] {
  const names = part.owns(session);
  const wrong = names.filter((name) => session.field(name).error).map((name) => `${session.label(name)} ⚠`);
  return [...(part.settings?.(session) ?? describeSettings(session, names)), ...wrong];
}

/** While it is closed, it names what is set inside it. */
export function section<T extends Tool>(session: Session<T>, part: Section<T>): TemplateResult {
  const settings = isOpen(session, part) ? "" : settingsOf(session, part).join(" · ");
  const title = html`${part.picture}<span>${session.t.text(part.title)}${settings ? html`<small>${settings}</small>` : nothing}</span>`;
  return fold(session, { id: part.id, title, look: "section" }, () => part.draw(session));
}

/** Scrolls to a part of the widget in which something was tapped, and takes the keyboard there. */
export function goTo({ target }: Event, selector: string): void {
  const part = ((target as Node).getRootNode() as ShadowRoot).querySelector<HTMLElement>(selector);
  part?.focus({ preventScroll: true });
  part?.scrollIntoView({ behavior: matchMedia("(prefers-reduced-motion)").matches ? "auto" : "smooth" });
}

/** Figures, each with its name and perhaps a line of detail. */
export function stats(entries: [label: string, value: string, detail?: string | undefined][]): TemplateResult {
  return html`<dl class="stats">${entries.map(
    ([label, value, detail]) =>
      html`<div><dt>${label}</dt><dd><b>${value}</b>${detail ? html`<small>${detail}</small>` : nothing}</dd></div>`,
  )}</dl>`;
}
