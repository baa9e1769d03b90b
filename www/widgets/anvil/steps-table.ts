import type { ItemStack } from "../../generated/types.ts";
import type { TableModel } from "../shared/table-model.ts";
import { describePiece } from "../steps/pieces.ts";
import { describeOrder, summary } from "./answer.ts";
import { planOf } from "./search.ts";
import type { AnvilSession } from "./types.ts";

interface Step {
  left: ItemStack;
  right: ItemStack | null;
  cost: number;
  points: number;
}

/** Those of the plan, or the one use. */
export function stepsOf(session: AnvilSession): Step[] {
  const { singleUse, pieces } = session.screen;
  if (!singleUse) return planOf(session)?.steps ?? [];
  const { right, step, points } = singleUse;
  return step.result ? [{ left: pieces[0] ?? {}, right, cost: step.cost, points }] : [];
}

export function stepsTable(session: AnvilSession): TableModel {
  const { t } = session;
  const plan = planOf(session);
  const steps = stepsOf(session);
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
          right ? describePiece(session, right) : "",
          language.number(points),
        ],
      })),
      ...(plan && steps.length > 0
        ? [
            {
              cells: [
                language.text("total"),
                language.number(plan.levels ?? 0),
                "",
                "",
                language.number(plan.points ?? 0),
              ],
            },
          ]
        : []),
    ],
  };
}
