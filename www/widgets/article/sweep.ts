// Works a table out in slices.

import type { Problem, Sheet, Tool } from "../../generated/types.ts";
import type { Session } from "../shared/session.ts";
import type { Source, Sweeper } from "./source.ts";

const SLICE_MS = 12;
/** So that ordinary tables are ready wherever they stand, for printing and for searching the page. */
const SLICES_ANYWHERE = 3;
/** A shorter wait needs no bar, which would only flicker. */
const SLICES_UNSEEN = 15;

/** It stands before the fallback, which stays on show. */
function progressBar<T extends Tool>(session: Session<T>, root: ShadowRoot): HTMLProgressElement {
  const bar = document.createElement("progress");
  bar.setAttribute("aria-label", session.t.text("loading"));
  bar.style.cssText = session.value("view") === "inline" ? "width:2em" : "display:block;width:min(100%,20em)";
  root.prepend(bar);
  return bar;
}

/** Gives nothing if the table is no longer wanted before it is whole. */
export async function sweep<T extends Tool>(
  source: Source<T>,
  session: Session<T>,
  isWanted: () => boolean,
  root: ShadowRoot | undefined,
): Promise<Sheet | Problem | undefined> {
  let sweeper: Sweeper | undefined;
  let bar: HTMLProgressElement | undefined;
  try {
    await session.around.pause();
    sweeper = new source.Sweeper(session.given, session.t);
    for (let slices = 1; isWanted(); slices++) {
      for (const end = performance.now() + SLICE_MS; performance.now() < end; ) {
        const sheet = sweeper.advance(session.t);
        if (sheet) return sheet;
      }
      if (root && slices > SLICES_UNSEEN) bar ??= progressBar(session, root);
      // With no value, it says only that the work goes on.
      if (bar && sweeper.shareDone() > 0) bar.value = sweeper.shareDone();
      await session.around.pause(slices >= SLICES_ANYWHERE);
    }
    return undefined;
  } catch (error) {
    if (error instanceof Error && "field" in error) return error as unknown as Problem;
    throw error;
  } finally {
    sweeper?.free();
    bar?.remove();
  }
}
