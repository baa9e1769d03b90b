// The chance of each outcome, where chance enters.

import { html, nothing, type TemplateResult } from "lit-html";
import { Trials } from "../../generated/fight.js";
import type { FightOdds, Share } from "../../generated/types.ts";
import { isInSight } from "../shared/sight.ts";
import { follow, type Job, progressOf } from "../shared/sliced.ts";
import { seconds } from "./describe.ts";
import type { FightSession } from "./types.ts";

const TRIALS: Job<FightOdds> = { initial: {}, worker: Trials, steps: 10_000, isDone: ({ done }) => done };
/** A long kill has many counts of hits. The others go unlisted. */
const MOST_LINES = 8;
const SEEDS = 1_000_000;

export function followOdds(session: FightSession): void {
  if (session.screen.hasChance && !session.isBlocked && isInSight(session, "whole")) follow(session, TRIALS);
}

function outcomeName(session: FightSession, { first, ending, hits, ticks }: Share): string {
  const { t, screen } = session;
  const time = seconds(session, Math.round(ticks / 2) * 2);
  if (screen.question === "kill")
    return hits === null ? t.text("never") : `${t.number(hits)} ${t.text("hitsToKill", { count: hits })}`;
  if (screen.question === "outlast") return t.text(ending === "loss" ? "odds.die" : "odds.last", { time });
  return `${t.name("side", first ?? "you")}: ${t.text(`duel.${ending}`)}`;
}

function likeliest(shares: Share[]): Share[] {
  const kept = shares.toSorted((one, other) => other.chance - one.chance).slice(0, MOST_LINES);
  return shares.filter((share) => kept.includes(share));
}

export function oddsCard(session: FightSession): unknown {
  const { t } = session;
  const neverDies = session.screen.kill?.[1].hitsMin === null;
  if (!session.screen.hasChance || neverDies || session.blockers("simulation").length > 0) return nothing;
  const { found } = progressOf(session, TRIALS);
  const runs = Number(session.value("runs"));
  const line = (share: Share): TemplateResult =>
    html`<li><span>${outcomeName(session, share)}</span><meter value=${share.chance} aria-hidden="true"></meter><b>${t.percent(share.chance)}</b></li>`;
  const reroll = (): void => session.set(["seed", String(Math.floor(Math.random() * SEEDS))]);
  return html`<div class="odds stack" part="simulation">
    <p class="heading"><b>${t.text("odds", { count: runs, seed: session.value("seed") })}</b><button type="button" @click=${reroll}>${t.text("reroll")}</button></p>
    ${found?.done ? html`<ul>${likeliest(found.shares).map(line)}</ul>` : html`<progress value=${found?.runs ?? 0} max=${runs} aria-label=${t.text("loading")}></progress>`}</div>`;
}
