import type { TemplateResult } from "lit-html";
import { itemIcon } from "../../../art/items.ts";
import type { Painters } from "../../../charts/pictures.ts";
import type { Group, Pictured } from "../../../charts/result-picture.ts";
import type { ItemStack, Origin, PlanStep } from "../../../generated/types.ts";
import { defaultsWarning } from "../../shared/problems.ts";
import { describeToGet } from "../../steps/books-to-get.ts";
import { BOOK, pieceIcon } from "../../steps/pieces.ts";
import { stepCaption } from "../../steps/plan.ts";
import { answerOf, cautions, goalText } from "../answer.ts";
import { describePlaces, describeSetting, editionName } from "../describe.ts";
import { planOf } from "../search.ts";
import { newBooksOf } from "../steps.ts";
import type { AnvilSession } from "../types.ts";

const HELD: Origin = { piece: null, newBook: null, step: null };

function side(
  session: AnvilSession,
  which: "left" | "right",
  piece: ItemStack | null | undefined,
  from = HELD,
): Pictured[] {
  if (!piece) return [];
  const [name, lines] = stepCaption(session, piece, from);
  return [{ label: session.t.text(which), icon: pieceIcon(piece), name, detail: lines.join(", ") }];
}

function groupsOf(session: AnvilSession): Group[] {
  const { t, screen } = session;
  if (screen.singleUse)
    return [
      { things: [...side(session, "left", screen.pieces[0]), ...side(session, "right", screen.singleUse.right)] },
    ];
  const books = newBooksOf(session).map((book) => ({
    icon: itemIcon(BOOK),
    name: describeToGet(session, book),
    detail: t.text(`source.${book.source ?? "server"}`),
  }));
  const step = ({ left, leftFrom, right, rightFrom, cost }: PlanStep, place: number): Group => ({
    title: `${t.text("step")} ${place + 1} · ${cost} ${t.text("levels", { count: cost })}`,
    things: [...side(session, "left", left, leftFrom), ...side(session, "right", right, rightFrom)],
  });
  return [{ title: t.text("booksToGet"), things: books }, ...(planOf(session)?.steps ?? []).map(step)];
}

export function resultPicture(session: AnvilSession, painters: Painters): TemplateResult {
  const { t } = session;
  const { figure, words, verdict, detail, isBad } = answerOf(session);
  const unused = describePlaces(session, planOf(session)?.unused ?? []);
  const card = {
    icons: [itemIcon(session.value("item"))],
    title: t.name("item", session.value("item")),
    setting: [goalText(session), ...describeSetting(session)].filter(Boolean).join(" · "),
    figure: `${figure} ${words}`.trim(),
    verdict,
    isBad,
    details: [detail, unused && t.text("spare", { list: unused })],
    groups: groupsOf(session),
    warnings: [...cautions(session), defaultsWarning(session)],
    edition: editionName(session),
  };
  return painters.resultPicture(card, t);
}
