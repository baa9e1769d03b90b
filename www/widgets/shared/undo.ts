// A change of several values at once can be taken back, until the next change.

import { html, nothing } from "lit-html";
import type { Tool } from "../../generated/types.ts";
import type { Params } from "../../loader/attributes.ts";
import type { Kept } from "./kept.ts";
import type { Change } from "./model.ts";
import type { Session } from "./session.ts";

const LAST: Kept<{ before?: Params; query?: string; name?: string }> = { initial: {} };

export function setUndoably<T extends Tool>(session: Session<T>, changes: Change<T>[], name = ""): void {
  const before = session.linkParams;
  session.set(...changes);
  session.keep(LAST, { before, query: session.query, name });
}

/** The name of the change that can be taken back, if one can. */
export function undoable<T extends Tool>(session: Session<T>): string | undefined {
  const { query, name } = session.kept(LAST);
  return query === session.query ? name : undefined;
}

export function undoButton<T extends Tool>(session: Session<T>): unknown {
  const { before } = session.kept(LAST);
  if (!before || undoable(session) === undefined) return nothing;
  const undo = (): void => {
    session.keep(LAST, { query: "" });
    session.open(before);
    session.around.changed();
  };
  return html`<button type="button" class="undo" @click=${undo}>${session.t.text("undo")}</button>`;
}
