// An answer in words, and that of a kill.

import type { TemplateResult } from "lit-html";
import type { KillTime } from "../../generated/types.ts";
import type { Translator } from "../../locales/translator.ts";
import type { Look } from "../shared/layout.ts";
import { seconds } from "./describe.ts";
import type { FightSession } from "./types.ts";

export interface Answer {
  figure: string;
  /** For a figure that is a verdict itself. */
  figureLook?: Look;
  words: string;
  verdict: string;
  look: Look;
  /** That of a duel's other round. */
  secondVerdict?: { text: string; look: Look };
  details: string[];
  /** How many runs the figures come from. */
  basis?: string;
  advice?: string[];
  notes: string[];
  hearts?: TemplateResult;
}

function range(least: string, most: string): string {
  return least === most ? most : `${least}–${most}`;
}

/** From the quickest reading or the luckiest roll to the slowest. */
export function hitsText(t: Translator, slowest: KillTime, quickest = slowest): string {
  const text = (hits: number | null): string => (hits === null ? "∞" : t.number(hits));
  return (slowest.estimate ? "≈ " : "") + range(text(quickest.hitsMin), text(slowest.hits));
}

export function damageText(t: Translator, slowest: KillTime, quickest = slowest): string {
  const text = (damage: number): string => t.number(damage, slowest.estimate ? 1 : 2);
  return range(text(slowest.damage), text(quickest.damageMax));
}

function breakageText(t: Translator, { breakage: most }: KillTime, { breakage: least }: KillTime): string {
  if (!most) return "";
  const weapons = range(t.number(least?.weapons ?? 1), t.number(most.weapons));
  return t.text(most.isMean ? "breaks.mean" : "breaks", { weapons, hit: most.firstLasts });
}

export function killAnswer(session: FightSession, [slowest, quickest]: [KillTime, KillTime]): Answer {
  const { t, screen } = session;
  const notes = slowest.notes.map((note) => t.text(`note.${note}`));
  const isTooQuick =
    slowest.interval > (slowest.fullChargeTicks ?? slowest.interval) && slowest.interval <= screen.second / 2;
  if (isTooQuick && session.value("attack-speed")) notes.push(t.text("note.tooQuick"));
  const damage = t.text("eachHit", { damage: damageText(t, slowest, quickest), health: slowest.health });
  if (quickest.hitsMin === null)
    return { figure: t.text("never"), words: "", verdict: t.text("neverDies"), look: "dead", details: [damage], notes };
  const time = ({ ticks }: KillTime): string => (ticks === null ? "∞" : t.number(ticks / screen.second));
  const every = { time: seconds(session, slowest.interval) };
  return {
    figure: hitsText(t, slowest, quickest),
    words: t.text("hitsToKill", { count: slowest.hits ?? 2 }),
    verdict: slowest.estimate
      ? t.text("atLeastApart", every)
      : slowest.ticks === 0
        ? t.text("diesAtOnce")
        : t.text("diesIn", { seconds: range(time(quickest), time(slowest)) }),
    look: slowest.estimate ? "unsure" : "",
    details: [
      slowest.estimate || slowest.hits === 1 ? damage : `${damage} ${t.text("oneEvery", every)}`,
      breakageText(t, slowest, quickest),
    ].filter(Boolean),
    notes,
  };
}
