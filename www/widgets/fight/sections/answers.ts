// The answers to the questions that play a whole fight.

import { heartRow } from "../../../art/hearts.ts";
import { played } from "../../../generated/fight.js";
import type { Course, Ending, FightOutlook, Mobs, Prospect, Run, Share } from "../../../generated/types.ts";
import type { Translator } from "../../../locales/translator.ts";
import type { Look } from "../../shared/layout.ts";
import type { Answer } from "../answer.ts";
import { seconds } from "../describe.ts";
import type { FightSession } from "../types.ts";
import { forecastOf } from "./forecast.ts";
import { fullHealth, mobNotes, orderText } from "./mobs.ts";
import { breaksAWeapon, foeNotes, guardNote } from "./notes.ts";
import { adviceSentences } from "./rescue.ts";

const LOOKS: Record<Prospect, Look> = { good: "", unsure: "unsure", bad: "dead" };
const ROUND_LOOKS: Record<Ending, Look> = { win: "", loss: "dead", both: "dead", time: "unsure" };
/** Fewer runs than this give no first answer while the others are played. */
const FEWEST_RUNS = 30;

function heartsLeft(t: Translator, hearts: number): string {
  return t.text("hearts", { count: hearts, hearts });
}

function chanceText(t: Translator, { chance, done }: FightOutlook): string {
  return done ? t.percent(chance) : `≈ ${t.percent(chance, 0)}`;
}

function spentText(session: FightSession, { used, totems }: Run): string {
  const { t } = session;
  const spent = [
    [session.value("heal") === "none" ? 0 : used, t.name("consumable", session.value("heal"))] as const,
    [Number(session.value("totems")) - totems, t.text("totem")] as const,
  ].flatMap(([count, name]) => (count > 0 ? `${count} × ${name}` : []));
  return spent.length > 0 ? t.text("spent", { items: t.list(spent) }) : "";
}

/** To a tenth of a second. */
function meanTime(session: FightSession, { ticks }: Share): string {
  return seconds(session, Math.round(ticks / 2) * 2);
}

function fightBackAnswer(
  session: FightSession,
  outlook: FightOutlook,
  typical: Run,
  course: Course,
  mobs: Mobs,
): Answer {
  const { t } = session;
  const look = LOOKS[outlook.prospect];
  const order = orderText(t, mobs);
  const notes = [
    ...new Set([...mobNotes(t, mobs), ...foeNotes(session)]),
    session.value("swings-landing") === "0" ? "" : guardNote(session, ["blocking"]),
    breaksAWeapon(course) ? t.text("note.weapon_breaks") : "",
  ];
  if (outlook.isOpen) {
    const [wins, deaths] = ["win", "loss"].map((wanted) => outlook.shares.find(({ ending }) => ending === wanted));
    const details = [
      wins ? t.text("winTakes", { time: meanTime(session, wins) }) : "",
      deaths ? t.text("otherwiseDie", { time: meanTime(session, deaths) }) : "",
    ];
    return {
      figure: chanceText(t, outlook),
      figureLook: look,
      words: t.text("chanceToWin"),
      verdict: t.text(`winning.${outlook.prospect}`),
      look,
      details: [details.filter(Boolean).join(" "), order],
      notes,
    };
  }
  const { ending, ticks, hearts, healths } = typical;
  const left = t.text("mobsLeft", { health: Math.ceil(healths[1]), full: Math.ceil(fullHealth(mobs)) });
  return {
    figure: t.text(ending === "time" ? "nobodyWins" : `duel.${ending}`),
    figureLook: look,
    words: "",
    verdict: t.text(`fought.${ending}`, {
      time: (outlook.varies && ending !== "time" ? "≈ " : "") + seconds(session, ticks),
      hearts: heartsLeft(t, hearts[0]),
    }),
    look,
    details: [[healths[1] > 0 ? left : "", spentText(session, typical)].filter(Boolean).join(" "), order],
    notes,
  };
}

function outlastAnswer(session: FightSession, outlook: FightOutlook, typical: Run): Answer {
  const { t, screen } = session;
  const { course } = session.ask(played);
  if (course?.mobs) return fightBackAnswer(session, outlook, typical, course, course.mobs);
  const look = LOOKS[outlook.prospect];
  const time = t.text("seconds", { seconds: Number(session.value("seconds")) });
  const notes = foeNotes(session);
  const deaths = outlook.shares.find(({ ending }) => ending === "loss");
  if (deaths && outlook.isOpen)
    return {
      figure: chanceText(t, outlook),
      figureLook: look,
      words: t.text("chanceToLast"),
      verdict: t.text(`prospect.${outlook.prospect}`, { time }),
      look,
      details: [t.text("otherwiseDie", { time: meanTime(session, deaths) })],
      notes,
    };
  const isAfterwards = typical.ticks > Number(session.value("seconds")) * screen.second;
  return {
    figure: (deaths && outlook.varies ? "≈ " : "") + seconds(session, typical.ticks),
    words: t.text(deaths ? "untilDeath" : "stillAlive"),
    verdict: deaths
      ? t.text(isAfterwards ? "youDieLater" : "youDie", { time })
      : t.text("youLast", { hearts: heartsLeft(t, typical.hearts[0]) }),
    look,
    details: [spentText(session, typical)],
    notes,
  };
}

export function roundText(
  session: FightSession,
  { ending, ticks, hearts }: Pick<Run, "ending" | "ticks" | "hearts">,
): string {
  const { t } = session;
  const [yours, theirs] = [heartsLeft(t, hearts[0]), heartsLeft(t, hearts[1])];
  return t.text(`round.${ending}`, { time: seconds(session, ticks), yours, theirs });
}

/** The odds with one first striker, or the typical round if all end alike. */
function roundLine(session: FightSession, { shares, prospect }: FightOutlook, typical: Run): [string, Look] {
  const { t } = session;
  const side = t.name("side", typical.first ?? "you");
  const alike = shares.filter(({ first }) => first === typical.first);
  if (alike.length === 1) return [`${side}: ${roundText(session, typical)}`, ROUND_LOOKS[typical.ending]];
  const chanceOf = (...endings: Ending[]): number =>
    alike.reduce((sum, { ending, chance }) => sum + (endings.includes(ending) ? chance : 0), 0);
  const draws = chanceOf("both", "time");
  const odds = { win: t.percent(chanceOf("win")), loss: t.percent(chanceOf("loss")), draw: t.percent(draws) };
  return [`${side}: ${t.text(draws > 0 ? "round.oddsOrDraw" : "round.odds", odds)}`, LOOKS[prospect]];
}

function duelAnswer(session: FightSession, outlook: FightOutlook, rounds: [Run, Run]): Answer {
  const { t, screen } = session;
  const [verdict, look] = roundLine(session, outlook, rounds[0]);
  const [second, secondLook] = roundLine(session, outlook, rounds[1]);
  const charted = session.ask(played).rounds;
  const sure = outlook.verdict === "chance" ? null : outlook.verdict;
  return {
    figure: sure ? t.text(`duel.${sure}`) : chanceText(t, outlook),
    figureLook: LOOKS[outlook.prospect],
    words: sure ? "" : t.text("chanceToWin"),
    verdict,
    look,
    secondVerdict: { text: second, look: secondLook },
    details: [],
    notes: [
      screen.ownPaces.includes(true) ? t.text("note.own_pace") : "",
      guardNote(session, ["guard", "rival-guard"]),
      charted && [charted.youFirst, charted.rivalFirst].some(breaksAWeapon) ? t.text("note.bareHanded") : "",
    ],
  };
}

/** What the figures rest on, where they hang on chance. */
function basis({ t }: FightSession, { done, runs, varies, isOpen }: FightOutlook): string {
  if (!varies) return "";
  return done ? t.text(isOpen ? "basis.odds" : "basis.typical", { runs }) : t.text("odds.seeking");
}

export function playedAnswer(session: FightSession): Answer | undefined {
  const forecast = forecastOf(session);
  const [first, second] = forecast?.outlook.typical ?? [];
  if (!forecast || !first) return undefined;
  const { outlook, hearts } = forecast;
  if (!outlook.done && outlook.runs < FEWEST_RUNS)
    return { figure: "…", words: "", verdict: session.t.text("odds.seeking"), look: "unsure", details: [], notes: [] };
  const answer = second ? duelAnswer(session, outlook, [first, second]) : outlastAnswer(session, outlook, first);
  return {
    ...answer,
    basis: basis(session, outlook),
    advice: adviceSentences(session, forecast),
    ...(hearts && !outlook.isOpen && { hearts: heartRow(hearts, "#ff5560") }),
  };
}
