import { html, nothing, type TemplateResult } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { itemIcon } from "../../art/items.ts";
import type { ItemStack, Origin, PlanStep } from "../../generated/types.ts";
import { exportMenu } from "../shared/export-menu.ts";
import type { TableModel } from "../shared/table-model.ts";
import { describeLevels, describePiece, pieceDetails } from "./describe.ts";
import { describeOrder, summary } from "./result.ts";
import { planOf } from "./search.ts";
import type { AnvilSession } from "./types.ts";

export function stepsTable(session: AnvilSession): TableModel {
  const { t } = session;
  const plan = planOf(session);
  const steps = plan?.steps ?? [];
  return {
    id: "steps",
    caption: steps.length > 0 ? describeOrder(session) : summary(session),
    columns: [
      { label: t.text("step") },
      { label: t.text("cost") },
      ...(["left", "right"] as const).map((side) => ({ label: t.text(side), words: true })),
      { label: t.text("pointsColumn") },
    ],
    rows: (language) => [
      ...steps.map(({ left, right, cost, points }, place) => ({
        cells: [
          language.number(place + 1),
          language.number(cost),
          describePiece(session, left),
          describePiece(session, right),
          language.number(points),
        ],
      })),
      ...(steps.length > 0
        ? [
            {
              cells: [
                language.text("total"),
                language.number(plan?.levels ?? 0),
                "",
                "",
                language.number(plan?.points ?? 0),
              ],
            },
          ]
        : []),
    ],
  };
}

function slot(
  session: AnvilSession,
  side: "left" | "right" | "result",
  piece: ItemStack,
  from?: Origin,
): TemplateResult {
  const { t } = session;
  const isMade = typeof from?.step === "number";
  // A piece that an earlier step made is known by that step. Books look alike, so they say what they hold too.
  const lines = isMade
    ? [
        t.text("fromStep", { step: Number(from.step) + 1 }),
        ...(piece.item === "enchanted_book" ? describeLevels(session, piece.enchantments) : []),
      ]
    : side === "result"
      ? describeLevels(session, piece.enchantments)
      : pieceDetails(session, piece);
  return html`<span class="held"><small>${t.text(side)}</small><span class="slot">${itemIcon(piece.item ?? "")}</span>
    <b>${t.name("item", piece.item ?? "")}</b>${lines.map((line) => html`<small>${line}</small>`)}</span>`;
}

function step(
  session: AnvilSession,
  { left, leftFrom, right, rightFrom, cost, result }: PlanStep,
  place: number,
): TemplateResult {
  const { t } = session;
  const isDone = place < Number(session.value("done"));
  const tick = (): void => session.set(["done", String((isDone ? place : place + 1) || "")]);
  return html`<li><label><input type="checkbox" name="done" .checked=${live(isDone)} @change=${tick} />
      <span>${t.text("step")} ${place + 1}</span><b>${cost} ${t.text("levels", { count: cost })}</b></label>
    <p class="anvil">${slot(session, "left", left, leftFrom)}<i>+</i>${slot(session, "right", right, rightFrom)}<i>=</i>${slot(session, "result", result)}</p></li>`;
}

/** The books to get, and the held pieces that are not needed. */
function shopping(session: AnvilSession, unused: number[]): TemplateResult[] {
  const { t } = session;
  const { pieces, newBooks } = session.screen;
  const firstNew = pieces.length - newBooks;
  const toGet = pieces
    .filter((_, place) => place >= firstNew && !unused.includes(place))
    .flatMap((book) => describeLevels(session, book.enchantments));
  const spare = unused.filter((place) => place < firstNew).map((place) => describePiece(session, pieces[place]));
  const lists = [
    ["toGet", toGet.join(", ")],
    ["spare", spare.join("; ")],
  ] as const;
  return lists.filter(([, list]) => list).map(([key, list]) => html`<p class="hint">${t.text(key, { list })}</p>`);
}

export function stepsCard(session: AnvilSession): unknown {
  const plan = planOf(session);
  if (session.isBlocked || !plan?.steps.length) return nothing;
  return html`<div class="card stack" part="steps">${shopping(session, plan.unused)}
    <ol class="plan">${plan.steps.map((planned, place) => step(session, planned, place))}</ol>
    ${session.value("view") === "full" ? html`<div class="tools">${exportMenu(session, stepsTable(session))}</div>` : nothing}</div>`;
}
