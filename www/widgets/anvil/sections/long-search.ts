// The search for an order, where it is too long for the first screen's own call.

import { html, nothing } from "lit-html";
import { Searcher } from "../../../generated/anvil.js";
import type { SearchProgress } from "../../../generated/types.ts";
import { follow, type Job, type Progress, progressOf } from "../../shared/sliced.ts";
import type { AnvilSession } from "../types.ts";

const SEARCH: Job<SearchProgress> = {
  initial: {},
  worker: Searcher,
  steps: 20_000,
  isDone: ({ share }) => share === 1,
  isNews: (_, shown) => !shown?.plan,
};

export function progress(session: AnvilSession): Progress<SearchProgress> {
  return progressOf(session, SEARCH);
}

export function followSearch(session: AnvilSession): void {
  follow(session, SEARCH, () => session.around.answered());
}

export function controls(session: AnvilSession): unknown {
  const { t } = session;
  const { state, found } = progress(session);
  if (state !== "running" && state !== "stopped") return nothing;
  const isRunning = state === "running";
  const toggle = (): void => session.keep(SEARCH, isRunning ? { state: "stopped" } : { key: undefined });
  return html`<p class="buttons">${isRunning ? html`<progress value=${found?.share ?? 0} aria-label=${t.text("search.running")}></progress>` : nothing}
    <button type="button" @click=${toggle}>${t.text(isRunning ? "stop" : "retry")}</button></p>`;
}
