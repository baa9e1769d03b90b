import { check as checkOf } from "../../../generated/armor.js";
import { gameCheck } from "../../commands/game-check.ts";
import { unlessBlocked } from "../../shared/problems.ts";
import type { ArmorSession } from "../types.ts";

export function check(session: ArmorSession): unknown {
  return unlessBlocked(session, () => gameCheck(session, session.ask(checkOf)));
}
