// The names of the parameters that come in families.

import type { FightParam, FightScreen } from "../../generated/types.ts";
import type { Translator } from "../../locales/translator.ts";
import { gearLabel, SLOTS } from "../gear/names.ts";
import type { FightSession, Whose } from "./types.ts";

export const PACE = ["weakness", "haste", "mining-fatigue", "every"] as const;
export const HEALING = ["heal", "heals", "heal-below", "splash", "food", "totems"] as const;
export const CONDITION = ["health", "hunger", "saturation", "resistance", "thorns", "durability"] as const;

export function own(whose: Whose | "victim-", name: string): FightParam {
  return `${whose}${name.replaceAll("_", "-")}` as FightParam;
}

/** The parameters of an attack, but for its weapon. */
export function attackParams({ menu }: FightScreen, whose: Whose): FightParam[] {
  const names = ["mode", ...menu.enchantments, "strength", "critical", "height", "speed", ...PACE];
  return names.map((name) => own(whose, name));
}

/** Whose a parameter is, and its name for the player. */
export function ownerOf(name: string): [owner: "rival" | "victim" | undefined, bare: string] {
  const [, owner, bare = name] = name.match(/^(rival|victim)-(.+)/) ?? [];
  return [owner as "rival" | "victim" | undefined, bare];
}

/** A label that does not say whose it is, for where a heading does. */
export function bareLabel(t: Translator, { gear }: FightScreen, name: string): string {
  const [, bare] = ownerOf(name);
  const id = bare.replaceAll("-", "_");
  const asEnchantment = t.names.enchantment?.[id] && t.name("enchantment", id);
  return (
    asEnchantment ?? gearLabel(t, gear, bare) ?? t.text(`field.${bare === "armor" ? "material" : bare}` as "field.heal")
  );
}

export function asksForPace({ screen }: FightSession, whose: Whose): boolean {
  return screen.ownPaces[whose ? 1 : 0];
}

/** The inputs that the first screen leaves out, for each side. */
export function finerParams(session: FightSession): [yours: FightParam[], theirs: FightParam[]] {
  const pace = (whose: Whose): FightParam[] =>
    PACE.filter((name) => name !== "every" || !asksForPace(session, whose)).map((name) => own(whose, name));
  const world: FightParam[] = ["no-regeneration", "seed", "runs"];
  const yours: FightParam[] = [...CONDITION, "unbreaking", ...world];
  switch (session.screen.question) {
    case "kill":
      return [[...pace(""), "seed", "runs"], ["resistance", ...SLOTS].map((name) => own("victim-", name))];
    case "outlast":
      return [yours, []];
    case "duel":
      return [
        [...pace(""), ...yours],
        [...pace("rival-"), ...[...CONDITION, ...SLOTS].map((name) => own("rival-", name))],
      ];
  }
}
