// What a played fight rests on, for its small print.

import type { Rounds } from "../../../generated/types.ts";
import type { FightSession } from "../types.ts";

export function brokenWeaponNote({ t }: FightSession, { youFirst, rivalFirst }: Rounds): string {
  const breaks = [...youFirst.events, ...rivalFirst.events].some(({ kind }) => kind === "weapon_broke");
  return breaks ? t.text("note.bareHanded") : "";
}

export function foeRemarks({ t, screen }: FightSession): string[] {
  return [...new Set(screen.foes.flatMap(({ remark }) => (remark ? t.text(`note.${remark}`) : [])))];
}
