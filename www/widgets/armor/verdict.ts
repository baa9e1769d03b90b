// An attack's outcome in words. Figures get the decimals that keep them from contradicting the verdict.

import type { ArmorScreen, Survival } from "../../generated/types.ts";
import type { Translator } from "../../locales/translator.ts";

export function span(low: string, high: string): string {
  return low === high ? high : `${low}–${high}`;
}

/** What a figure is read against. */
export type Scale = Pick<Survival, "lethalDamage" | "worst">;

function figure(t: Translator, value: number, lethal: number, { worst }: Scale): string {
  return worst.estimate ? t.fixed(value, 1) : t.apart(value, value < lethal / 2 ? 0 : lethal);
}

export function damageText(t: Translator, damage: number, scale: Scale): string {
  return figure(t, damage, scale.lethalDamage, scale);
}

/** The least and the most final damage. */
export function damageEnds(t: Translator, survival: Survival): [string, string] {
  return [damageText(t, survival.damageMin, survival), damageText(t, survival.worst.damage, survival)];
}

export function damageRange(t: Translator, survival: Survival): string {
  const { notes, worst } = survival;
  const mark = worst.estimate || notes.includes("approximate") ? "≈ " : isMinimum(survival) ? "≥ " : "";
  return mark + span(...damageEnds(t, survival));
}

/** `edge` is the health that the figure must not be mistaken for. */
export function heartsText(t: Translator, points: number, scale: Scale, edge = scale.lethalDamage): string {
  // An estimate always shows a decimal, as in "1.0", and takes the form of a fraction.
  const count = Math.floor(points / 2) + (scale.worst.estimate ? 0.5 : (points / 2) % 1);
  return t.text("hearts", { count, hearts: figure(t, points / 2, edge / 2, scale) });
}

/** The attack's own strength. An estimate's may be a range, unless the reader typed it. */
export function dealtText(t: Translator, { source, survival }: ArmorScreen): string {
  const { worst, amount, incomingMin, scalesWithDifficulty } = survival;
  return worst.estimate && source !== "hit" && !scalesWithDifficulty
    ? span(t.number(incomingMin, 1), t.number(amount, 1))
    : t.number(amount);
}

/** Whether the attack is taken at its weakest, so that its figures bound one side alone. */
export function isMinimum({ notes }: Survival): boolean {
  return notes.includes("minimum");
}

export function hitsRange(t: Translator, survival: Survival): string {
  const { hitsToDie, hitsToDieAtBest } = survival;
  const count = (hits: number | null): string => (hits === null ? "∞" : t.number(hits));
  return (isMinimum(survival) ? "≤ " : "") + span(count(hitsToDie), count(hitsToDieAtBest));
}

/** `health` is the player's before the hit. */
export function verdictText(t: Translator, survival: Survival, health: number): string {
  const { verdict, worst, damageMin, deathChance, healthLeft } = survival;
  if (verdict === "may_die" && deathChance !== null)
    return t.text("verdict.chance", { chance: t.percent(deathChance) });
  if (verdict === "dies" && worst.survives) return t.text("verdict.diesLater");
  if (verdict !== "survives") return t.text(`verdict.${verdict}`);
  const hearts = heartsText(
    t,
    healthLeft,
    survival,
    health - healthLeft > healthLeft ? Number.POSITIVE_INFINITY : health,
  );
  if (isMinimum(survival)) return t.text("verdict.survivesSlowest", { hearts });
  return t.text(damageMin < worst.damage ? "verdict.survivesAtLeast" : "verdict.survives", { hearts });
}
