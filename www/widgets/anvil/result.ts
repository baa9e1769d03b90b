import { html, nothing, type TemplateResult } from "lit-html";
import { itemIcon } from "../../art/items.ts";
import type { AnvilPlan, Totals } from "../../generated/types.ts";
import { defaultsWarning, headline, warnings } from "../shared/problems.ts";
import { lazily } from "../shared/section.ts";
import {
  describeExtras,
  describeGoal,
  describeLacking,
  describeLevels,
  describeObstacle,
  describeSetting,
  editionName,
  hasWayOut,
  paramOf,
} from "./describe.ts";
import { SEARCH_CODE } from "./lazy.ts";
import { isLongSearch, planOf, searchOf } from "./search.ts";
import type { AnvilSession } from "./types.ts";

interface Answer {
  figure: string;
  words: string;
  verdict: string;
  detail: string;
  isBad: boolean;
}

function repairHint({ t, screen }: AnvilSession): string {
  const [first = {}, ...others] = screen.pieces;
  return first.damage && others.some(({ item }) => item === first.item) ? t.text("repairHint") : "";
}

export function cautions(session: AnvilSession): string[] {
  return [describeExtras(session, planOf(session)), describeLacking(session)];
}

export function answerOf(session: AnvilSession): Answer {
  const { t } = session;
  const { plan, state = "running" } = searchOf(session);
  if (!plan)
    return {
      figure: "",
      words: "",
      verdict: t.text(`search.${state as "running" | "stopped" | "refused"}`),
      detail: "",
      isBad: state === "refused",
    };
  const [verdict = "", detail = ""] = describeObstacle(session, plan);
  if (!plan.possible) return { figure: t.text("impossible"), words: "", verdict, detail, isBad: true };
  const { levels, points, pointsSavedUp, penalty, steps } = plan;
  const count = levels ?? 0;
  return {
    figure: t.number(count),
    words: t.text("levels", { count }),
    verdict: steps.length > 0 ? t.text("steps", { count: steps.length, penalty: penalty ?? 0 }) : t.text("nothingToDo"),
    detail:
      steps.length > 0 ? t.text("points", { points: points ?? 0, saved: pointsSavedUp ?? 0 }) : repairHint(session),
    isBad: false,
  };
}

export function goalText(session: AnvilSession): string {
  const wanted = describeGoal(session);
  return (wanted.length > 0 ? wanted : describeLevels(session, planOf(session)?.goal)).join(", ");
}

/** The question, with all that its answer depends on. */
export function describeOrder(session: AnvilSession): string {
  return [
    session.t.name("item", session.value("item")),
    goalText(session),
    ...describeSetting(session),
    editionName(session),
  ]
    .filter(Boolean)
    .join(" · ");
}

export function summary(session: AnvilSession): string {
  const { figure, words, verdict, detail } = answerOf(session);
  const lead = `${figure} ${words}`.trim();
  return [
    `${describeOrder(session)}:`,
    lead && `${lead}.`,
    verdict,
    detail,
    ...cautions(session),
    defaultsWarning(session),
  ]
    .filter(Boolean)
    .join(" ");
}

function searchControls(session: AnvilSession): unknown {
  const { t } = session;
  const plan = planOf(session);
  if (plan && hasWayOut(plan)) {
    const drop = (): void => session.set(...(plan.leaveOut ?? []).map((id) => [paramOf(id), ""] as const));
    return html`<p class="buttons"><button type="button" @click=${drop}>${t.text("dropThem")}</button></p>`;
  }
  return isLongSearch(session) ? lazily(session, SEARCH_CODE, ({ controls }) => controls(session)) : nothing;
}

export function resultPanel(session: AnvilSession): TemplateResult {
  const { figure, words, verdict, detail, isBad } = answerOf(session);
  const isCompact = session.value("view") === "compact";
  const setting = [goalText(session), ...(isCompact ? describeSetting(session) : [])].filter(Boolean).join(" · ");
  const figures =
    (): TemplateResult => html`<p class="figure-line"><b class="big">${figure}</b><span>${words}</span></p>
    <p class="verdict ${isBad ? "dead" : ""}">${verdict}</p><p class="hint outcome">${detail}</p>${searchControls(session)}
    <p class="subject">${itemIcon(session.value("item"))}<b>${session.t.name("item", session.value("item"))}</b><span class="tag">${editionName(session)}</span></p>
    <p class="subject asked"><small>${setting}</small></p>${warnings(cautions(session))}`;
  return html`<div class="panel" part="result">${headline(session, figures)}</div>`;
}

/** What another aim would save, with a button that takes it. */
export function alternatives(session: AnvilSession): unknown {
  const { t } = session;
  const plan = planOf(session);
  const offer = (current: AnvilPlan, { minimize, ...totals }: Totals): TemplateResult =>
    html`<div class="note other"><p>${t.text(`saves.${minimize}`, { count: (current[minimize] ?? 0) - totals[minimize], penalty: totals.penalty })}
      <small>${t.text("totals", totals)}</small></p><button type="button" @click=${() => session.set(["minimize", minimize])}>${t.text("useIt")}</button></div>`;
  return session.isBlocked ? nothing : plan?.alternatives.map((totals) => offer(plan, totals));
}
