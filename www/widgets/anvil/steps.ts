import { html, nothing, type TemplateResult } from "lit-html";
import type { AnvilPlan, BookToGet, ItemStack } from "../../generated/types.ts";
import { levelEntries } from "../shared/enchantments.ts";
import { exportMenu } from "../shared/export-menu.ts";
import { fold } from "../shared/section.ts";
import { booksToGet } from "../steps/books-to-get.ts";
import { BOOK, pieceDetails } from "../steps/pieces.ts";
import { anvil, checklist, slot } from "../steps/plan.ts";
import { writeTicks } from "../steps/ticks.ts";
import { describePlaces, MOST_NAMED } from "./describe.ts";
import { planOf } from "./search.ts";
import { stepsTable } from "./steps-table.ts";
import type { AnvilSession } from "./types.ts";

export function newBooksOf(session: AnvilSession): BookToGet[] {
  return (planOf(session)?.newBooks ?? [])
    .flatMap((book) => levelEntries(book.enchantments))
    .map(([enchantment, level]) => {
      const source = session.screen.enchantments.find(({ id }) => id === enchantment)?.sources[level - 1] ?? null;
      return { enchantment, level, count: 1, source };
    });
}

/** The books to get, the held pieces to take, and those that are not needed. */
function shopping(session: AnvilSession, { unused, skippedSpares }: AnvilPlan): unknown[] {
  const { t, screen } = session;
  const isTaken = (place: number): boolean => place > 0 && !unused.includes(place) && !isBlank(screen.pieces[place]);
  const spare = describePlaces(session, unused);
  const lists = [
    ["toTake", describePlaces(session, [...screen.pieces.keys()].filter(isTaken))],
    ["spare", unused.length > MOST_NAMED ? "" : spare],
  ] as const;
  const title = t.text("spare", { list: t.text("pieceCount", { count: unused.length }) });
  return [
    booksToGet(session, newBooksOf(session)),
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
  const { steps } = plan;
  const tick = (numbers: number[]): void =>
    session.set(["ticked", writeTicks(session.value("ticked"), session.value("minimize"), numbers)]);
  const list = { steps, ticked: session.screen.ticked, tick, marksNewBooks: pieces.length > 1 };
  return html`${shopping(session, plan)}${steps.length > 0 ? checklist(session, list) : nothing}`;
}

export function stepsCard(session: AnvilSession): unknown {
  const steps = stepsOfTheAnswer(session);
  if (session.isBlocked || !steps) return nothing;
  return html`<div class="card stack" part="steps" tabindex="-1">${steps}
    ${session.value("view") === "full" ? html`<div class="tools">${exportMenu(session, stepsTable(session))}</div>` : nothing}</div>`;
}
