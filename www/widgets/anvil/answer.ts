// The answer to either question, in words.

import type { AnvilPlan, SingleUse } from "../../generated/types.ts";
import { oddPenaltyWarning } from "../shared/prior-work.ts";
import { defaultsWarning } from "../shared/problems.ts";
import { describeSettings } from "../shared/words.ts";
import { describeLevels, describePiece } from "../steps/pieces.ts";
import {
  describeExtras,
  describeGoal,
  describeHighLevels,
  describeLacking,
  describeObstacle,
  describePlaces,
  describeSetting,
  editionName,
} from "./describe.ts";
import { planOf, searchOf } from "./search.ts";
import type { AnvilSession } from "./types.ts";

/** A longer list of pieces would fill a phone's screen. */
const MOST_NAMED = 6;

interface Answer {
  figure: string;
  words: string;
  verdict: string;
  detail: string;
  isBad: boolean;
}

function inLevels({ t }: AnvilSession, count: number, verdict: string, detail: string): Answer {
  return { figure: t.number(count), words: t.text("levels", { count }), verdict, detail, isBad: false };
}

function withoutLevels(figure: string, verdict: string, detail = ""): Answer {
  return { figure, words: "", verdict, detail, isBad: true };
}

function ofAUse(session: AnvilSession, { step, points, noResult, repair }: SingleUse): Answer {
  const { t } = session;
  if (noResult === "too_expensive")
    return withoutLevels(
      t.text("tooExpensive"),
      t.text("use.wouldCost", { count: step.cost, limit: Number(session.value("limit")) }),
    );
  if (noResult) return withoutLevels(t.text("use.noResult"), t.text(`no_result.${noResult}`));
  const [before = 0, after = 0, full = 0] = repair ?? [];
  const verdict = [
    repair && t.text("use.repairs", { before, after, full }),
    t.text("use.penalty", { penalty: step.result?.penalty ?? 0 }),
  ];
  return inLevels(session, step.cost, verdict.filter(Boolean).join(" "), t.text("use.points", { points }));
}

function ofAPlan(session: AnvilSession, plan: AnvilPlan): Answer {
  const { t, screen } = session;
  const [verdict = "", detail = ""] = describeObstacle(session, plan);
  if (!plan.possible) return withoutLevels(t.text("impossible"), verdict, detail);
  const { levels, points, pointsSavedUp, penalty, steps, result } = plan;
  if (steps.length > 0) {
    const inPoints = t.text("points", { points: points ?? 0, saved: pointsSavedUp ?? 0 });
    return inLevels(session, levels ?? 0, t.text("steps", { count: steps.length, penalty: penalty ?? 0 }), inPoints);
  }
  const [first = {}, ...others] = screen.pieces;
  const isAnotherBook = Object.keys(result?.enchantments ?? {}).length > Object.keys(first.enchantments ?? {}).length;
  const mayRepair = first.damage && others.some(({ item }) => item === first.item);
  return inLevels(session, 0, t.text(isAnotherBook ? "oneBook" : "nothingToDo"), mayRepair ? t.text("repairHint") : "");
}

export function isTooMuchWork(session: AnvilSession): boolean {
  return searchOf(session).state === "refused" && (session.screen.refusal?.code ?? "too_much_work") === "too_much_work";
}

function ofARefusal(session: AnvilSession): Answer {
  const { t, screen } = session;
  if (isTooMuchWork(session)) {
    const count = screen.takeOut.length;
    const list = count > MOST_NAMED ? t.text("pieceCount", { count }) : describePlaces(session, screen.takeOut);
    return withoutLevels("", t.text("search.refused"), list ? t.text("takeOut", { list }) : t.text("askForLess"));
  }
  // Its path ends in the enchantment that it is about, if it is about one.
  const id = screen.refusal?.field.split(".").at(-1) ?? "";
  const cause = t.optional(`error.${screen.refusal?.code}`) ?? t.text("error.other");
  return withoutLevels("", cause, t.names.enchantment?.[id] ? t.name("enchantment", id) : "");
}

export function answerOf(session: AnvilSession): Answer {
  const { plan, state } = searchOf(session);
  if (session.screen.singleUse) return ofAUse(session, session.screen.singleUse);
  if (plan) return ofAPlan(session, plan);
  if (state === "refused") return ofARefusal(session);
  return {
    ...withoutLevels("", session.t.text(state === "stopped" ? "search.stopped" : "search.running")),
    isBad: false,
  };
}

function cautionsOfAUse(session: AnvilSession, { right, step, isUnconfirmedRepair }: SingleUse): string[] {
  const { t } = session;
  const kept = step.result?.enchantments;
  const lost = Object.entries(right?.enchantments ?? {}).filter(([id]) => kept && !(id in kept));
  const names = describeLevels(session, Object.fromEntries(lost)).join(", ");
  return [names && t.text("use.lost", { names }), isUnconfirmedRepair ? t.text("note.unconfirmed_repair") : ""];
}

export function cautions(session: AnvilSession): string[] {
  const { singleUse, pieces } = session.screen;
  return [
    ...(singleUse ? cautionsOfAUse(session, singleUse) : [describeExtras(session, planOf(session))]),
    describeHighLevels(session),
    oddPenaltyWarning(session.t, pieces[0]?.penalty ?? 0),
    describeLacking(session),
  ];
}

/** What is asked of the item. */
export function goalText(session: AnvilSession): string {
  const { singleUse } = session.screen;
  if (singleUse) {
    const right = singleUse.right ? [describePiece(session, singleUse.right)] : [];
    return [...right, ...describeSettings(session, ["rename"])].join(" · ");
  }
  if (session.value("question") === "use") return "";
  const wanted = describeGoal(session);
  return (wanted.length > 0 ? wanted : describeLevels(session, planOf(session)?.goal)).join(", ");
}

/** The question, with all that its answer depends on. */
export function describeOrder(session: AnvilSession): string {
  const item = session.t.name("item", session.value("item"));
  return [item, goalText(session), ...describeSetting(session), editionName(session)].filter(Boolean).join(" · ");
}

export function summary(session: AnvilSession): string {
  const { figure, words, verdict, detail } = answerOf(session);
  const lead = `${figure} ${words}`.trim();
  const sentence = lead && (/[!！]$/.test(lead) ? lead : `${lead}.`);
  return [`${describeOrder(session)}:`, sentence, verdict, detail, ...cautions(session), defaultsWarning(session)]
    .filter(Boolean)
    .join(" ");
}
