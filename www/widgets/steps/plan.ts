// Uses of an anvil, drawn as its slots.

import { html, nothing, type TemplateResult } from "lit-html";
import { live } from "lit-html/directives/live.js";
import type { ItemStack, Origin, PlanStep } from "../../generated/types.ts";
import { BOOK, describeLevels, pieceDetails, pieceIcon, pieceName, type Speaker } from "./pieces.ts";
import { toggledTicks } from "./ticks.ts";

export interface Checklist {
  steps: PlanStep[];
  /** From 1. */
  ticked: number[];
  tick(numbers: number[]): void;
  /** Whether some books are the player's own, so that the others must be marked. */
  marksNewBooks: boolean;
}

/** A book is named by what it holds, since its picture says that it is a book. */
function captionOf(speaker: Speaker, piece: ItemStack, lines: string[]): [name: string, lines: string[]] {
  const held = piece.item === BOOK ? describeLevels(speaker, piece.enchantments) : [];
  return [held.join(", ") || pieceName(speaker, piece), lines.filter((line) => !held.includes(line))];
}

/** A slot is too narrow to keep a long name beside its level. */
function breakable(text: string): string {
  return text.replaceAll("\u00a0", " ");
}

export function slot(
  session: Speaker,
  side: "left" | "right" | "result",
  piece: ItemStack | null,
  given: string[],
): TemplateResult {
  const [name, lines] = piece ? captionOf(session, piece, given) : ["", given];
  const kind =
    piece && name !== pieceName(session, piece)
      ? html`<span class="unseen">${pieceName(session, piece)}: </span>`
      : nothing;
  return html`<span class="held"><small>${session.t.text(side)}</small><span class="slot">${piece && pieceIcon(piece)}</span>
    <b>${kind}${breakable(name)}</b>${lines.map((line) => html`<small>${breakable(line)}</small>`)}</span>`;
}

/** A piece that an earlier step made is known by that step. */
function linesOf(speaker: Speaker, piece: ItemStack, from: Origin, marksNewBooks: boolean): string[] {
  const { t } = speaker;
  if (from.step !== null) return [t.text("fromStep", { step: from.step + 1 })];
  return [...pieceDetails(speaker, piece), ...(from.newBook !== null && marksNewBooks ? [t.text("newBook")] : [])];
}

/** A step's piece as its slot names it. */
export function stepCaption(speaker: Speaker, piece: ItemStack, from: Origin): [name: string, lines: string[]] {
  return captionOf(speaker, piece, linesOf(speaker, piece, from, false));
}

export function anvil(left: TemplateResult, right: TemplateResult, result: TemplateResult): TemplateResult {
  return html`<p class="anvil">${left}<i>+</i>${right}<i>=</i>${result}</p>`;
}

export function checklist(speaker: Speaker, { steps, ticked, tick, marksNewBooks }: Checklist): TemplateResult {
  const { t } = speaker;
  const step = ({ left, leftFrom, right, rightFrom, cost, result }: PlanStep, place: number): TemplateResult =>
    html`<li><label><input type="checkbox" name="ticked" .checked=${live(ticked.includes(place + 1))} @change=${() => tick(toggledTicks(steps, ticked, place + 1))} />
      <span>${t.text("step")} ${place + 1}</span><b>${cost} ${t.text("levels", { count: cost })}</b></label>
    ${anvil(
      slot(speaker, "left", left, linesOf(speaker, left, leftFrom, marksNewBooks)),
      slot(speaker, "right", right, linesOf(speaker, right, rightFrom, marksNewBooks)),
      slot(speaker, "result", result, describeLevels(speaker, result.enchantments)),
    )}</li>`;
  return html`<ol class="plan">${steps.map(step)}</ol>`;
}
