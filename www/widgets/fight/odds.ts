// The chance of each count of hits, where a kill's arrows are rolled.

import { html, nothing, type TemplateResult } from "lit-html";
import { Trials } from "../../generated/fight.js";
import type { FightOdds, Share } from "../../generated/types.ts";
import { isInSight } from "../shared/sight.ts";
import { follow, type Job, progressOf } from "../shared/sliced.ts";
import type { FightSession } from "./types.ts";

const TRIALS: Job<FightOdds> = { initial: {}, worker: Trials, steps: 10_000, isDone: ({ done }) => done };
/** A long kill has many counts of hits. The others go unlisted. */
const MOST_LINES = 8;
const SEEDS = 1_000_000;

/** Whether the lowest rolls and the highest take different counts of hits. */
export function killHangsOnRolls({ screen: { kill, hasChance } }: FightSession): boolean {
  return hasChance && kill !== null && kill[0].hits !== kill[1].hitsMin;
}

export function followOdds(session: FightSession): void {
  if (killHangsOnRolls(session) && !session.isBlocked && isInSight(session, "whole")) follow(session, TRIALS);
}

export function rerollButton(session: FightSession): TemplateResult {
  const reroll = (): void => session.set(["seed", String(Math.floor(Math.random() * SEEDS))]);
  return html`<button type="button" @click=${reroll}>${session.t.text("reroll")}</button>`;
}

function outcomeName({ t }: FightSession, { hits }: Share): string {
  return hits === null ? t.text("never") : `${t.number(hits)} ${t.text("hitsToKill", { count: hits })}`;
}

function likeliest(shares: Share[]): Share[] {
  const kept = shares.toSorted((one, other) => other.chance - one.chance).slice(0, MOST_LINES);
  return shares.filter((share) => kept.includes(share));
}

export function oddsCard(session: FightSession): unknown {
  const { t } = session;
  if (!killHangsOnRolls(session) || session.blockers("simulation").length > 0) return nothing;
  const { found } = progressOf(session, TRIALS);
  const runs = Number(session.value("runs"));
  const line = (share: Share): TemplateResult =>
    html`<li><span>${outcomeName(session, share)}</span><meter value=${share.chance} aria-hidden="true"></meter><b>${t.percent(share.chance)}</b></li>`;
  return html`<div class="odds stack" part="simulation">
    <p class="heading"><b>${t.text("odds", { count: runs, seed: session.value("seed") })}</b>${rerollButton(session)}</p>
    ${found?.done ? html`<ul>${likeliest(found.shares).map(line)}</ul>` : html`<progress value=${found?.runs ?? 0} max=${runs} aria-label=${t.text("loading")}></progress>`}</div>`;
}
