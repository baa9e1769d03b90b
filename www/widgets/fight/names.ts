// The names of the parameters that come in families.

import type { FightParam, FightScreen } from "../../generated/types.ts";
import type { Translator } from "../../locales/translator.ts";
import { gearLabel, TOTALS, wearerParam } from "../gear/names.ts";
import type { Prefix, Wearer } from "../gear/types.ts";
import type { FightSession, Whose } from "./types.ts";

export const PACE = ["weakness", "haste", "mining-fatigue", "charge", "every"] as const;
export const CUSTOM_WEAPON = ["weapon-damage", "attack-speed"] as const;
export const CUSTOM_MOB = ["victim-health", "victim-armor-points", "victim-toughness"] as const;
export const HEALING = ["heal", "heals", "heal-below", "splash", "food", "totems"] as const;
/** What any player has, be they a victim or a fighter. */
export const BODY = ["health", "absorption", "resistance", "fire-resistance", ...TOTALS] as const;
export const CONDITION = [...BODY, "hunger", "saturation", "durability"] as const;

export function paramOf(prefix: Prefix, name: string): FightParam {
  return wearerParam(prefix, name) as FightParam;
}

export function paramsOf(prefix: Prefix, names: readonly string[]): FightParam[] {
  return names.map((name) => paramOf(prefix, name));
}

export function wearerOf({ screen }: FightSession, prefix: Prefix): Wearer {
  return {
    prefix,
    pieces: { "": screen.pieces, "rival-": screen.rivalPieces, "victim-": screen.victimPieces }[prefix],
  };
}

/** The parameters of an attack, but for its weapon. */
export function attackParams({ menu }: FightScreen, whose: Whose): FightParam[] {
  return paramsOf(whose, [
    "mode",
    ...menu.enchantments,
    "strength",
    "critical",
    "height",
    "speed",
    ...PACE,
    ...CUSTOM_WEAPON,
  ]);
}

type Owner = "rival" | "victim" | "threat";

/** Whose a parameter is, and the rest of its name. */
export function ownerOf(name: string): [owner: Owner | undefined, bare: string] {
  const [, owner, bare = name] = name.match(/^(rival|victim|threat(?!-every|-for))-(.+)/) ?? [];
  return [owner as Owner | undefined, bare];
}

/** A label that does not say whose it is, for where a heading does. */
export function bareLabel(t: Translator, name: string): string {
  const [owner, bare] = ownerOf(name);
  // A threat's power is that of its blast, and anyone else's is the enchantment.
  const ofGear = name === "threat-power" ? undefined : gearLabel(t, bare);
  const key = bare === "armor-points" ? "armor" : owner && bare === "armor" ? "material" : bare;
  return ofGear ?? t.text(`field.${key}` as "field.heal");
}

export function asksForPace({ screen }: FightSession, whose: Whose): boolean {
  return screen.ownPaces[whose ? 1 : 0];
}

/** The figures that stand in place of the game's own. */
export function customParams(session: FightSession): FightParam[] {
  const hasMob = session.screen.question !== "kill" || session.value("victim") !== "player";
  return [...CUSTOM_WEAPON, ...(hasMob ? CUSTOM_MOB : []), ...paramsOf("rival-", CUSTOM_WEAPON), "uncapped"];
}

/** The inputs that the first screen leaves out, for each side. */
export function finerParams(session: FightSession): [yours: FightParam[], theirs: FightParam[]] {
  const pace = (whose: Whose): FightParam[] =>
    paramsOf(
      whose,
      PACE.filter((name) => name !== "every" || !asksForPace(session, whose)),
    );
  const fighter = (whose: Whose): FightParam[] => paramsOf(whose, [...CONDITION, "thorns", "unbreaking"]);
  const yours: FightParam[] = [...fighter(""), "no-regeneration", "seed", "runs"];
  const victim = paramsOf("victim-", [...BODY, "totems", "blocking"]);
  switch (session.screen.question) {
    case "kill":
      return [[...pace(""), "seed", "runs"], victim.filter((name) => !customParams(session).includes(name))];
    case "outlast":
      return [session.screen.fightsBack ? [...pace(""), ...yours] : yours, []];
    case "duel":
      return [
        [...pace(""), ...yours],
        [...pace("rival-"), ...fighter("rival-")],
      ];
  }
}
