// A change to the whole kit can be taken back, until the next change.

import { html, nothing } from "lit-html";
import type { Params } from "../../loader/attributes.ts";
import type { Kept } from "../shared/kept.ts";
import type { Change } from "../shared/model.ts";
import type { KitSession } from "./types.ts";

const REPLACED: Kept<{ before?: Params; query?: string }> = { initial: {} };

export function replaceKit(session: KitSession, changes: Change<"kit">[]): void {
  const before = session.linkParams;
  session.set(...changes);
  session.keep(REPLACED, { before, query: session.query });
}

export function undoButton(session: KitSession): unknown {
  const { before, query } = session.kept(REPLACED);
  if (!before || query !== session.query) return nothing;
  const undo = (): void => {
    session.keep(REPLACED, { query: "" });
    session.open(before);
    session.around.changed();
  };
  return html`<button type="button" class="undo" @click=${undo}>${session.t.text("undo")}</button>`;
}
