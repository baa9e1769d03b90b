import { html, nothing, type TemplateResult } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { itemIcon } from "../../art/items.ts";
import { materialIcon } from "../../art/materials.ts";
import type { AnvilPlan, ItemStack, Origin, PlanStep } from "../../generated/types.ts";
import { exportMenu } from "../shared/export-menu.ts";
import { fold } from "../shared/section.ts";
import { booksToGet } from "./books-to-get.ts";
import { BOOK, describeLevels, describePlaces, MOST_NAMED, pieceDetails, pieceName } from "./describe.ts";
import { planOf } from "./search.ts";
import { stepsTable } from "./steps-table.ts";
import { toggleTick } from "./ticks.ts";
import type { AnvilSession } from "./types.ts";

export function pieceIcon({ item }: ItemStack): TemplateResult | undefined {
  return itemIcon(item ?? "") ?? materialIcon(item ?? "");
}

function slot(
  session: AnvilSession,
  side: "left" | "right" | "result",
  piece: ItemStack | null,
  lines: string[],
): TemplateResult {
  return html`<span class="held"><small>${session.t.text(side)}</small><span class="slot">${piece && pieceIcon(piece)}</span>
    <b>${piece && pieceName(session, piece)}</b>${lines.map((line) => html`<small>${line}</small>`)}</span>`;
}

/** A piece that an earlier step made is known by that step. Books look alike, so they say what they hold too. */
function linesOf(session: AnvilSession, piece: ItemStack, from: Origin): string[] {
  const { t, screen } = session;
  if (from.step !== null)
    return [
      t.text("fromStep", { step: from.step + 1 }),
      ...(piece.item === BOOK ? describeLevels(session, piece.enchantments) : []),
    ];
  const isToGet = from.newBook !== null && screen.pieces.length > 1;
  return [...pieceDetails(session, piece), ...(isToGet ? [t.text("newBook")] : [])];
}

function anvil(left: TemplateResult, right: TemplateResult, result: TemplateResult): TemplateResult {
  return html`<p class="anvil">${left}<i>+</i>${right}<i>=</i>${result}</p>`;
}

function step(
  session: AnvilSession,
  { left, leftFrom, right, rightFrom, cost, result }: PlanStep,
  number: number,
  tick: () => void,
): TemplateResult {
  const { t } = session;
  return html`<li><label><input type="checkbox" name="ticked" .checked=${live(session.screen.ticked.includes(number))} @change=${tick} />
      <span>${t.text("step")} ${number}</span><b>${cost} ${t.text("levels", { count: cost })}</b></label>
    ${anvil(
      slot(session, "left", left, linesOf(session, left, leftFrom)),
      slot(session, "right", right, linesOf(session, right, rightFrom)),
      slot(session, "result", result, describeLevels(session, result.enchantments)),
    )}</li>`;
}

/** The books to get, the held pieces to take, and those that are not needed. */
function shopping(session: AnvilSession, { newBooks, unused, skippedSpares }: AnvilPlan): unknown[] {
  const { t, screen } = session;
  const isTaken = (place: number): boolean => place > 0 && !unused.includes(place) && !isBlank(screen.pieces[place]);
  const spare = describePlaces(session, unused);
  const lists = [
    ["toTake", describePlaces(session, [...screen.pieces.keys()].filter(isTaken))],
    ["spare", unused.length > MOST_NAMED ? "" : spare],
  ] as const;
  const title = t.text("spare", { list: t.text("pieceCount", { count: unused.length }) });
  return [
    booksToGet(session, newBooks),
    lists
      .filter(([, list]) => list)
      .map(([key, list]) => html`<p class=${key === "spare" ? "hint" : ""}>${t.text(key, { list })}</p>`),
    unused.length > MOST_NAMED
      ? fold(session, { id: "spare", title, look: "minor" }, () => html`<p class="hint">${spare}</p>`)
      : nothing,
    skippedSpares ? html`<p class="hint">${t.text("skippedSpares")}</p>` : nothing,
  ];
}

function isBlank({ item, enchantments }: ItemStack = {}): boolean {
  return item === BOOK && Object.keys(enchantments ?? {}).length === 0;
}

function stepsOfTheAnswer(session: AnvilSession): TemplateResult | undefined {
  const { singleUse, pieces } = session.screen;
  if (singleUse) {
    const drawn = (side: "left" | "right" | "result", piece: ItemStack | null): TemplateResult =>
      slot(session, side, piece, piece ? pieceDetails(session, piece) : []);
    return anvil(
      drawn("left", pieces[0] ?? null),
      drawn("right", singleUse.right),
      drawn("result", singleUse.step.result),
    );
  }
  const plan = planOf(session);
  if (!plan || plan.steps.length + plan.newBooks.length + (plan.possible ? plan.unused.length : 0) === 0)
    return undefined;
  const drawn = (one: PlanStep, place: number): TemplateResult =>
    step(session, one, place + 1, () => toggleTick(session, plan.steps, place + 1));
  return html`${shopping(session, plan)}${plan.steps.length > 0 ? html`<ol class="plan">${plan.steps.map(drawn)}</ol>` : nothing}`;
}

export function stepsCard(session: AnvilSession): unknown {
  const steps = stepsOfTheAnswer(session);
  if (session.isBlocked || !steps) return nothing;
  return html`<div class="card stack" part="steps">${steps}
    ${session.value("view") === "full" ? html`<div class="tools">${exportMenu(session, stepsTable(session))}</div>` : nothing}</div>`;
}
