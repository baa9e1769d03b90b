import type { ArmorParam } from "../../generated/types.ts";
import { levelField } from "../shared/choices.ts";
import type { ArmorSession } from "./types.ts";

/** The levels to tap for an effect or a weapon's enchantment. None for any other parameter. */
export function levelsOf(session: ArmorSession, name: ArmorParam): unknown {
  const [, last] = session.screen.menu.maxLevels.find(([own]) => own === name) ?? [];
  return last && levelField(session, name, last);
}
