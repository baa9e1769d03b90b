// The answers to the questions that play a whole fight.

import { heartRow } from "../../../art/hearts.ts";
import { played } from "../../../generated/fight.js";
import type { Course, Rounds } from "../../../generated/types.ts";
import type { Translator } from "../../../locales/translator.ts";
import type { Answer } from "../answer.ts";
import { seconds } from "../describe.ts";
import type { FightSession } from "../types.ts";
import { brokenWeaponNote, foeRemarks } from "./notes.ts";
import { isSeekingRescue, rescueText } from "./rescue.ts";

function heartsLeft(t: Translator, hearts: number): string {
  return t.text("hearts", { count: hearts, hearts });
}

function outlastAnswer(session: FightSession, course: Course): Answer {
  const { t, screen } = session;
  const { hasChance } = screen;
  const dies = course.ending === "loss";
  const isUnsure = dies ? isSeekingRescue(session) : hasChance;
  const spent = [
    ...course.you.used
      .slice(0, session.value("heal") === "none" ? 0 : 1)
      .map((count) => [count, t.name("consumable", session.value("heal"))] as const),
    [Number(session.value("totems")) - course.you.totems, t.text("totem")] as const,
  ].flatMap(([count, name]) => (count > 0 ? `${count} × ${name}` : []));
  return {
    figure: seconds(session, course.ticks),
    words: t.text(dies ? "untilDeath" : "stillAlive") + (hasChance ? `, ${t.text("inThisRun")}` : ""),
    verdict: dies ? rescueText(session) : t.text("youLast", { hearts: heartsLeft(t, course.you.hearts) }),
    look: isUnsure ? "unsure" : dies ? "dead" : "",
    details: [spent.length > 0 ? t.text("spent", { items: t.list(spent) }) : ""],
    notes: [
      screen.foes.some(({ isWorstCase }) => isWorstCase) ? t.text("note.worstCase") : "",
      screen.foes.some(({ pace }) => pace === "unknown") ? t.text("note.noPace") : "",
      ...foeRemarks(session),
    ],
  };
}

function roundText(session: FightSession, { ending, ticks, you, rival }: Course): string {
  const { t } = session;
  const [yours, theirs] = [heartsLeft(t, you.hearts), heartsLeft(t, rival?.hearts ?? 0)];
  return t.text(`round.${ending}`, { time: seconds(session, ticks), yours, theirs });
}

function duelAnswer(session: FightSession, rounds: Rounds): Answer {
  const { youFirst, rivalFirst, hasChance, verdict } = rounds;
  const { t, screen } = session;
  const isSame = youFirst.ending === rivalFirst.ending;
  return {
    figure: t.text(`duel.${verdict}`),
    words: hasChance && isSame ? t.text("inThisRun") : "",
    verdict: `${t.name("side", "you")}: ${roundText(session, youFirst)}`,
    look: hasChance || !isSame ? "unsure" : verdict === "win" ? "" : "dead",
    details: [`${t.name("side", "rival")}: ${roundText(session, rivalFirst)}`],
    notes: [screen.ownPaces.includes(true) ? t.text("note.own_pace") : "", brokenWeaponNote(session, rounds)],
  };
}

export function playedAnswer(session: FightSession): Answer | undefined {
  const { course, hearts, rounds } = session.ask(played);
  if (course && hearts) return { ...outlastAnswer(session, course), hearts: heartRow(hearts, "#ff5560") };
  return rounds ? duelAnswer(session, rounds) : undefined;
}
