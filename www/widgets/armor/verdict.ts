// An attack's outcome in words. Figures get the decimals that keep them from contradicting the verdict.

import type { Survival } from "../../generated/types.ts";
import type { Translator } from "../../locales/translator.ts";

export function span(low: string, high: string): string {
  return low === high ? high : `${low}–${high}`;
}

export function damageText(t: Translator, damage: number, lethal: number): string {
  return t.apart(damage, damage < lethal / 2 ? 0 : lethal);
}

/** The least and the most final damage. */
export function damageEnds(t: Translator, { damageMin, worst, lethalDamage }: Survival): [string, string] {
  return [damageText(t, damageMin, lethalDamage), damageText(t, worst.damage, lethalDamage)];
}

export function damageRange(t: Translator, survival: Survival): string {
  const { notes } = survival;
  return (notes.includes("approximate") ? "≈ " : notes.includes("minimum") ? "≥ " : "") + span(...damageEnds(t, survival));
}

export function heartsText(t: Translator, points: number, lethal: number): string {
  return t.text("hearts", { count: points / 2, hearts: damageText(t, points / 2, lethal / 2) });
}

export function hitsRange(t: Translator, { hitsToDie, hitsToDieAtBest }: Survival): string {
  const count = (hits: number | null): string => (hits === null ? "∞" : t.number(hits));
  return span(count(hitsToDie), count(hitsToDieAtBest));
}

/** `health` is the player's before the hit. */
export function verdictText(
  t: Translator,
  { verdict, worst, damageMin, deathChance }: Survival,
  health: number,
): string {
  if (verdict === "may_die" && deathChance !== null)
    return t.text("verdict.chance", { chance: t.percent(deathChance) });
  if (verdict !== "survives") return t.text(`verdict.${verdict}`);
  const hearts = heartsText(t, worst.healthLeft, worst.damage > worst.healthLeft ? Number.POSITIVE_INFINITY : health);
  return t.text(damageMin < worst.damage ? "verdict.survivesAtLeast" : "verdict.survives", { hearts });
}
