import type { Tool } from "../../generated/types.ts";
import type { Kept } from "./kept.ts";
import type { Session } from "./session.ts";

const SIGHT: Kept<{ isWatched: boolean; isInSight: boolean }> = { initial: { isWatched: false, isInSight: false } };

/** A simulation takes a whole core, so it waits until someone can see its element, or else the widget. */
export function isInSight<T extends Tool>(session: Session<T>, id: string): boolean {
  if (!session.kept(SIGHT).isWatched) {
    session.keep(SIGHT, { isWatched: true });
    session.around.watchSight(id, (seen) => session.keep(SIGHT, { isInSight: seen }));
  }
  return session.kept(SIGHT).isInSight;
}
