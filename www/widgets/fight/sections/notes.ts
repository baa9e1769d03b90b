// What a played fight rests on, for its small print.

import type { Course, FightParam } from "../../../generated/types.ts";
import type { FightSession } from "../types.ts";

export function breaksAWeapon({ events }: Course): boolean {
  return events.some(({ kind }) => kind === "weapon_broke");
}

export function foeNotes({ t, screen }: FightSession): string[] {
  return [
    screen.foes.some(({ isWorstCase }) => isWorstCase) ? t.text("note.worstCase") : "",
    screen.foes.some(({ pace }) => pace === "unknown") ? t.text(screen.basis ? "pace.unrecorded" : "note.noPace") : "",
    ...new Set(screen.foes.flatMap(({ remark }) => (remark ? t.text(`note.${remark}`) : []))),
  ];
}

/** The rule by which a player blocks and attacks in one fight. */
export function guardNote(session: FightSession, names: FightParam[]): string {
  const guards = names.some((name) => session.value(name) === "true" && !session.field(name).setAsideBy);
  return guards ? session.t.text(session.screen.blocksWithSwords ? "note.swordGuard" : "note.guard") : "";
}
