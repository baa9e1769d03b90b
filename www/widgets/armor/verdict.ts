// An attack's outcome in words. Figures get the decimals that keep them from contradicting the verdict.

import type { Survival } from "../../generated/types.ts";
import type { Translator } from "../../locales/translator.ts";
import type { ArmorSession } from "./types.ts";

/** Health and absorption before the hit. */
export function vitals({ screen }: ArmorSession): { health: number; absorption: number } {
  const { health = 0, absorption = 0 } = screen.input.encounter.defender ?? {};
  return { health, absorption };
}

export function lethalDamage(session: ArmorSession): number {
  const { health, absorption } = vitals(session);
  return health + absorption;
}

export function span(low: string, high: string): string {
  return low === high ? high : `${low}–${high}`;
}

export function damageText(t: Translator, damage: number, lethal: number): string {
  return t.apart(damage, damage < lethal / 2 ? 0 : lethal);
}

export function damageRange(t: Translator, { damageMin, worst, notes }: Survival, lethal: number): string {
  return (
    (notes.includes("approximate") ? "≈ " : "") +
    span(damageText(t, damageMin, lethal), damageText(t, worst.damage, lethal))
  );
}

export function heartsText(t: Translator, points: number, lethal: number): string {
  return t.text("hearts", { count: points / 2, hearts: damageText(t, points / 2, lethal / 2) });
}

export function hitsRange(t: Translator, { hitsToDie, hitsToDieAtBest }: Survival): string {
  const count = (hits: number | null): string => (hits === null ? "∞" : t.number(hits));
  return span(count(hitsToDie), count(hitsToDieAtBest));
}

export function verdict(session: ArmorSession, t: Translator, { worst, damageMin, deathChance }: Survival): string {
  if (worst.totemUsed) return t.text(damageMin < lethalDamage(session) ? "verdict.totemAtWorst" : "verdict.totem");
  if (deathChance === 1) return t.text("verdict.dies");
  if (!worst.survives)
    return deathChance === null
      ? t.text("verdict.mayDie")
      : t.text("verdict.chance", { chance: t.percent(deathChance) });
  if (worst.damage === 0) return t.text("verdict.unhurt");
  const hearts = heartsText(
    t,
    worst.healthLeft,
    worst.damage > worst.healthLeft ? Number.POSITIVE_INFINITY : vitals(session).health,
  );
  return t.text(damageMin < worst.damage ? "verdict.survivesAtLeast" : "verdict.survives", { hearts });
}
