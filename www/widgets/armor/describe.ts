// What a figure depends on, in words.

import type { ArmorParam } from "../../generated/types.ts";
import { gearParams, TOTALS } from "../gear/names.ts";
import { describeSet } from "../gear/pieces.ts";
import { describeSettings, describeValue } from "../shared/words.ts";
import type { ArmorSession } from "./types.ts";
import { dealtText } from "./verdict.ts";

/** The attack's name, and the parameters that the name already says. */
function attackName(session: ArmorSession): [name: string, said: ArmorParam[]] {
  const { t } = session;
  const { source, blast, survival } = session.screen;
  const sized = (name: string): string => t.text("attack.sized", { name, amount: dealtText(t, session.screen) });
  const number = (name: ArmorParam): number => Number(session.value(name));
  switch (source) {
    case "hit":
      return [sized(t.name("type", survival.type)), ["damage", "type"]];
    case "threat": {
      const name = t.name("threat", session.value("threat"));
      return [survival.notes.includes("maximum") ? t.text("attack.strongest", { name }) : name, ["threat"]];
    }
    case "melee":
      return [sized(t.name("item", session.value("weapon"))), ["weapon"]];
    case "mace":
      return [sized(t.text("attack.smash", { count: number("height") })), ["weapon", "height"]];
    case "fall":
      return [t.text("attack.fall", { count: number("height") }), ["height", "type"]];
    case "crash":
      return [t.text("attack.crash", { speed: number("speed") }), ["speed"]];
    case "blast":
    case "explosion": {
      const name = blast ? t.name("threat", blast) : t.text("attack.power", { power: number("power") });
      return [t.text("attack.blast", { name, count: number("distance") }), ["threat", "blast", "power", "distance"]];
    }
  }
}

export function describeAttack(session: ArmorSession): string {
  const [name, said] = attackName(session);
  const difficulty = session.field("difficulty");
  const details = [
    ...describeSettings(
      session,
      session.screen.attackControls.filter((control) => !said.includes(control)),
    ),
    ...(difficulty.setAsideBy ? [] : [describeValue(session, difficulty)]),
  ];
  return [name, ...details].join(" · ");
}

/** All that is set of the player apart from their gear. It is whatever no other phrase says, so that none is missed. */
export function describeEffects(session: ArmorSession): string[] {
  const { screen } = session;
  const said = [
    ...gearParams(screen),
    ...TOTALS,
    ...screen.attackControls,
    "threat",
    "attack",
    "difficulty",
    "edition",
  ];
  return describeSettings(
    session,
    session.namesIn("result").filter((name) => !said.includes(name)),
  );
}

export function describeGear(session: ArmorSession): string {
  return [describeSet(session, session.screen.pieces), ...describeSettings(session, TOTALS)].join(", ");
}

export function describePlayer(session: ArmorSession): string {
  return [describeGear(session), ...describeEffects(session)].join(", ");
}

export function describeEncounter(session: ArmorSession): string {
  return session.t.text("encounter", { gear: describePlayer(session), attack: describeAttack(session) });
}

export function editionName(session: ArmorSession): string {
  return describeValue(session, session.field("edition"));
}

/** The difficulty and the edition, for a figure that holds for other attacks than the chosen one. */
export function describeWorld(session: ArmorSession): string {
  const difficulty = session.field("difficulty");
  return `${describeValue(session, difficulty)} · ${editionName(session)}`;
}

/** The edges of survival are those at which nothing is lethal. */
export function totemNote(session: ArmorSession): string {
  return session.value("totem") === "true" ? session.t.text("note.without_totem") : "";
}

export function lackingNote(session: ArmorSession, names: string[]): string {
  const things = [...new Set(names)].join(" · ");
  return things && session.t.text("lacking", { edition: editionName(session), things });
}

/** What would count in the main result if the edition had it. */
export function describeLacking(session: ArmorSession): string {
  const lacking = session.fields.filter(
    ({ part, lacking: values, setAsideBy }) =>
      part === "result" && values.length > 0 && (setAsideBy ?? "edition") === "edition",
  );
  return lackingNote(
    session,
    lacking.map((field) => describeValue(session, field, field.lacking[0])),
  );
}
