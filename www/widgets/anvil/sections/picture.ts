import type { TemplateResult } from "lit-html";
import { itemIcon } from "../../../art/items.ts";
import type * as Painters from "../../../charts/pictures.ts";
import { defaultsWarning } from "../../shared/problems.ts";
import { describePiece } from "../../steps/pieces.ts";
import { answerOf, cautions, goalText } from "../answer.ts";
import { describeSetting, editionName } from "../describe.ts";
import { stepsOf } from "../steps-table.ts";
import type { AnvilSession } from "../types.ts";

export function resultPicture(session: AnvilSession, painters: typeof Painters): TemplateResult {
  const { t } = session;
  const { figure, words, verdict, detail, isBad } = answerOf(session);
  const steps = stepsOf(session).map(
    ({ left, right, cost }, place) =>
      `${place + 1}. ${[left, right].flatMap((piece) => (piece ? describePiece(session, piece) : [])).join(" + ")}: ${cost} ${t.text("levels", { count: cost })}`,
  );
  const card = {
    icons: [itemIcon(session.value("item")), itemIcon("enchanted_book")],
    title: t.name("item", session.value("item")),
    setting: [goalText(session), ...describeSetting(session)].join(" · "),
    figure: `${figure} ${words}`.trim(),
    verdict,
    isBad,
    details: [detail, ...steps],
    warnings: [...cautions(session), defaultsWarning(session)],
    edition: editionName(session),
  };
  return painters.resultPicture(card, t);
}
