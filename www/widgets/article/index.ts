// The views for articles: a figure in a sentence, and a table over parameters.

import type { Problem, Sheet, Tool } from "../../generated/types.ts";
import type { ViewOf } from "../shared/calculator.ts";
import type { Session } from "../shared/session.ts";
import { axisFault, faultView, givenFaults, lackFault } from "./faults.ts";
import { inlineView } from "./inline.ts";
import type { Source, Sweeper } from "./source.ts";
import { tableView } from "./table.ts";

const SLICE_MS = 12;

async function sweep<T extends Tool>(
  source: Source<T>,
  session: Session<T>,
  isWanted: () => boolean,
): Promise<Sheet | Problem | undefined> {
  let sweeper: Sweeper | undefined;
  try {
    sweeper = new source.Sweeper(session.linkParams, session.t);
    while (isWanted()) {
      await session.around.pause();
      for (const end = performance.now() + SLICE_MS; performance.now() < end; ) {
        const sheet = sweeper.advance();
        if (sheet) return sheet;
      }
    }
    return undefined;
  } catch (error) {
    if (error instanceof Error && "field" in error) return error as unknown as Problem;
    throw error;
  } finally {
    sweeper?.free();
  }
}

export function articleViews<T extends Tool>(source: Source<T>): ViewOf<T> {
  return async (session, isWanted) => {
    await source.extendWasm?.();
    // Every figure of a page has waited for those same files, and each must go on in a task of its own.
    await session.around.pause();
    const faults = givenFaults(session);
    if (faults.length > 0) return faultView(session, faults);
    const found = await sweep(source, session, isWanted);
    if (!found) return undefined;
    if ("code" in found) return faultView(session, [axisFault(session, found)]);
    // Where there is no figure at all, something must say why.
    const isEmpty = found.cells.every(({ figure }) => !figure);
    const lacks = isEmpty && (found.cells[0]?.lacks ?? (source.remarks?.(session).some(Boolean) ? "" : "show"));
    if (lacks) return faultView(session, [lackFault(session, lacks, found.axes)]);
    return (session.value("view") === "inline" ? inlineView : tableView)(source, session, found);
  };
}
