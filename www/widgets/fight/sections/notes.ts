// What a played fight rests on, for its small print.

import type { FightParam, Rounds } from "../../../generated/types.ts";
import type { FightSession } from "../types.ts";

export function brokenWeaponNote({ t }: FightSession, { youFirst, rivalFirst }: Rounds): string {
  const breaks = [...youFirst.events, ...rivalFirst.events].some(({ kind }) => kind === "weapon_broke");
  return breaks ? t.text("note.bareHanded") : "";
}

export function foeRemarks({ t, screen }: FightSession): string[] {
  return [...new Set(screen.foes.flatMap(({ remark }) => (remark ? t.text(`note.${remark}`) : [])))];
}

/** The rule by which a player blocks and attacks in one fight. */
export function guardNote(session: FightSession, names: FightParam[]): string {
  const guards = names.some((name) => session.value(name) === "true" && !session.field(name).setAsideBy);
  return guards ? session.t.text(session.screen.blocksWithSwords ? "note.swordGuard" : "note.guard") : "";
}
