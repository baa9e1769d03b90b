// A fight from start to end: health over time, and the log.

import { html, nothing } from "lit-html";
import { chart } from "../../../charts/chart.ts";
import type { Chart, Line } from "../../../charts/plot.ts";
import { played as playedScreen } from "../../../generated/fight.js";
import type { Course, Event, Mobs, Standing } from "../../../generated/types.ts";
import { choiceField } from "../../shared/choices.ts";
import { unlessBlocked } from "../../shared/problems.ts";
import { table } from "../../shared/table.ts";
import { describeFight, seconds } from "../describe.ts";
import { rerollButton } from "../odds.ts";
import type { FightSession } from "../types.ts";
import { roundText } from "./answers.ts";
import { forecastOf, runName } from "./forecast.ts";
import { fullHealth, mobName } from "./mobs.ts";
import { eventLine, eventText, logTable, shownCourse } from "./tables.ts";

const MOST_POINTS = 400;
/** A mark nearer than this share of the fight to the next one that has a label gets none. */
const ROOM_FOR_A_LABEL = 0.45;
const MOST_LISTED = 10;
const MARKED = ["used", "totem", "broke", "shield_broke", "weapon_broke", "died"];

/** A series that holds its value until its next tick, read at some ticks in order. */
function sampled({ ticks: changes }: Standing | Mobs, values: Float64Array, ticks: number[]): number[] {
  let place = 0;
  return ticks.map((tick) => {
    while ((changes[place + 1] ?? Number.POSITIVE_INFINITY) <= tick) place++;
    return values[place] ?? 0;
  });
}

function marksOf(
  { t, screen }: FightSession,
  course: Course,
  heightOf: (event: Event) => number,
): NonNullable<Chart["marks"]> {
  const { events, ticks, mobs } = course;
  const label = (event: Event): string => (mobs ? eventLine(t, event, course) : eventText(t, event));
  let labelled = Number.POSITIVE_INFINITY;
  // From the end, since a death matters most.
  return events
    .filter(({ kind }) => MARKED.includes(kind))
    .toReversed()
    .map((event) => {
      const hasRoom = labelled - event.tick >= ticks * ROOM_FOR_A_LABEL;
      if (hasRoom) labelled = event.tick;
      return { x: event.tick / screen.second, y: heightOf(event), label: hasRoom ? label(event) : "" };
    });
}

/** A boss has many times a player's health, so both sides are drawn as shares of what they started with. */
function sharesOfHealth(
  session: FightSession,
  course: Course,
  mobs: Mobs,
  ticks: number[],
): Pick<Chart, "y" | "lines" | "marks"> {
  const { t } = session;
  const { you } = course;
  const [yours, theirs] = [forecastOf(session)?.hearts?.before ?? 1, fullHealth(mobs)];
  const ofTheMobs = (at: number[]): number[] => sampled(mobs, mobs.healths, at).map((health) => health / theirs);
  const name = mobs.order.length > 1 ? t.text("mobs") : mobName(t, mobs, 0);
  return {
    y: { label: t.text("field.health"), format: (value, language) => language.percent(value, 0) },
    lines: [
      { label: t.text("you"), values: sampled(you, you.healths, ticks).map((health) => health / yours) },
      { label: name, values: ofTheMobs(ticks) },
    ],
    marks: marksOf(session, course, ({ mob, health, tick }) =>
      mob === undefined ? health / yours : (ofTheMobs([tick])[0] ?? 0),
    ),
  };
}

function healthChart(session: FightSession, played: Course): Chart {
  const { t, screen } = session;
  const { you, rival } = played;
  const last = Math.max(played.ticks, 1);
  const step = Math.ceil(last / MOST_POINTS);
  const ticks = Array.from({ length: Math.ceil(last / step) + 1 }, (_, place) => Math.min(place * step, last));
  const health = (label: string, standing: Standing): Line => ({
    label,
    values: sampled(standing, standing.healths, ticks),
  });
  const absorption = { label: t.name("effect", "absorption"), values: sampled(you, you.absorptions, ticks) };
  return {
    id: "health",
    title: t.text("chart.health"),
    setting: [describeFight(session), ...runName(session)].join(" · "),
    x: { label: t.text("column.seconds"), format: (value, language) => language.number(value) },
    y: { label: t.text("field.health"), format: (value, language) => language.number(value) },
    xs: ticks.map((tick) => tick / screen.second),
    lines: rival
      ? [health(t.text("you"), you), health(t.text("rival"), rival)]
      : [health(t.text("field.health"), you), ...(absorption.values.some(Boolean) ? [absorption] : [])],
    marks: marksOf(session, played, (event) => event.health),
    ...(played.mobs && sharesOfHealth(session, played, played.mobs, ticks)),
  };
}

/** The chart's dots in words, since few have room for a label. */
function markList(session: FightSession, played: Course): unknown {
  const marked = played.events.filter(({ kind }) => MARKED.includes(kind));
  const lines = marked
    .slice(0, MOST_LISTED)
    .map((event) => `${seconds(session, event.tick)} ${eventLine(session.t, event, played)}`);
  return lines.length > 0
    ? html`<p class="hint">● ${lines.join(" · ")}${marked.length > MOST_LISTED ? " …" : ""}</p>`
    : nothing;
}

/** Where runs differ, it says which one is on show, and how that ends in a duel. */
function runHeading(session: FightSession): unknown {
  const { t } = session;
  const [name] = runName(session);
  if (!name) return nothing;
  const { rounds } = session.ask(playedScreen);
  const line = (side: string, { ending, ticks, you, rival }: Course): unknown =>
    html`<p class="hint">${t.name("side", side)}: ${roundText(session, { ending, ticks, hearts: [you.hearts, rival?.hearts ?? 0] })}</p>`;
  return html`<div><p class="run"><b>${name}</b>${rerollButton(session)}</p>
    ${rounds ? [line("you", rounds.youFirst), line("rival", rounds.rivalFirst)] : nothing}</div>`;
}

export function course(session: FightSession): unknown {
  const played = shownCourse(session);
  if (!played) return nothing;
  const order = choiceField(session, "first", { quiet: true });
  // A fight that ends at once has no course to draw.
  const drawn = (): unknown => (played.ticks > 0 ? chart(session, healthChart(session, played)) : nothing);
  return unlessBlocked(
    session,
    () => html`${runHeading(session)}${played.rival ? order : nothing}${drawn()}${markList(session, played)}`,
  );
}

export function log(session: FightSession): unknown {
  const played = shownCourse(session);
  return played ? unlessBlocked(session, () => table(session, logTable(session, played))) : nothing;
}
