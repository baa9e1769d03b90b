import { sourceOf } from "./attack.ts";
import { describeSet } from "./pieces.ts";
import type { ArmorSession } from "./types.ts";

export function describeAttack(session: ArmorSession): string {
  const { t } = session;
  const { amount, type, scalesWithDifficulty } = session.screen.survival;
  const number = (name: string): number => Number(session.value(name));
  const names = {
    hit: () => t.text("attack.sized", { name: t.name("type", type), amount }),
    threat: () => t.name("threat", session.value("threat")),
    melee: () => t.text("attack.sized", { name: t.name("item", session.value("weapon")), amount }),
    mace: () => t.text("attack.sized", { name: t.name("item", "mace"), amount }),
    fall: () => t.text("attack.fall", { count: number("height") }),
    explosion: () => t.text("attack.explosion", { power: number("power"), count: number("distance") }),
  };
  return (
    names[sourceOf(session)]() + (scalesWithDifficulty ? ` (${t.name("difficulty", session.value("difficulty"))})` : "")
  );
}

export function describeEncounter(session: ArmorSession): string {
  const gear = describeSet(session, session.screen.input.encounter.defender ?? {});
  return session.t.text("encounter", { gear, attack: describeAttack(session) });
}
