import type { TemplateResult } from "lit-html";
import type { Painters } from "../../../charts/pictures.ts";
import { defaultsWarning } from "../../shared/problems.ts";
import { pieceDetails, pieceName } from "../../steps/pieces.ts";
import {
  bossFigure,
  cautions,
  costLines,
  dangerLine,
  describeSetting,
  editionName,
  fallLine,
  itemsOf,
} from "../answer.ts";
import { stackIcon } from "../icons.ts";
import type { KitSession } from "../types.ts";
import { playBosses } from "./work.ts";

export async function picture(session: KitSession, painters: Painters): Promise<TemplateResult> {
  const { t, screen } = session;
  const [figure, words, detail] = costLines(session);
  const fights = (await playBosses(session)).filter(({ outlook }) => outlook);
  const card = {
    icons: [],
    title: t.text("inventory"),
    setting: describeSetting(session).join(" · "),
    figure: `${figure} ${words}`,
    verdict: dangerLine(session),
    isBad: screen.killers.length > 0,
    details: [
      detail,
      fallLine(session),
      ...fights.map((boss) => `${t.name("preset", boss.id)}: ${bossFigure(session, boss)}`),
      fights.length > 0 ? t.text("bosses.note") : "",
    ],
    groups: [
      {
        things: itemsOf(session).map((stack) => ({
          icon: stackIcon(stack),
          name: pieceName(session, stack),
          detail: pieceDetails(session, stack).join(", "),
        })),
      },
    ],
    warnings: [...cautions(session), defaultsWarning(session)],
    edition: editionName(session),
  };
  return painters.resultPicture(card, t);
}
