// What a played fight rests on, for its small print.

import type { Course, FightParam } from "../../../generated/types.ts";
import { levelOf } from "../../gear/pieces.ts";
import type { FightSession } from "../types.ts";

export function breaksAWeapon({ events }: Course): boolean {
  return events.some(({ kind }) => kind === "weapon_broke");
}

export function foeNotes(session: FightSession): string[] {
  const { t, screen } = session;
  const hasThorns = Object.values(screen.pieces).some((piece) => levelOf(piece, "thorns") > 0);
  const isPaced = (place: number): boolean => place === 0 && !screen.basis && session.field("threat-every").given;
  return [
    screen.foes.some(({ isWorstCase }) => isWorstCase) ? t.text("note.worstCase") : "",
    screen.foes.some(({ pace }, place) => pace === "unknown" && !isPaced(place))
      ? t.text(screen.basis ? "pace.unrecorded" : "note.noPace")
      : "",
    hasThorns && !screen.fightsBack ? t.text("note.thornsIdle") : "",
    ...new Set(screen.foes.flatMap(({ remark }) => (remark ? t.text(`note.${remark}`) : []))),
  ];
}

/** The rule by which a player blocks and attacks in one fight. */
export function guardNote(session: FightSession, names: FightParam[]): string {
  const guards = names.some((name) => session.value(name) === "true" && !session.field(name).setAsideBy);
  return guards ? session.t.text(session.screen.blocksWithSwords ? "note.swordGuard" : "note.guard") : "";
}
