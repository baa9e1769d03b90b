// The weighted threats that both searches guard against.

import { html, nothing, type TemplateResult } from "lit-html";
import type { ListedGoal } from "../../../generated/types.ts";
import { namedOptions, type Option, singleClick } from "../../shared/fields.ts";
import { gradually } from "../../shared/gradually.ts";
import { describeAttack } from "../describe.ts";
import type { ArmorSession } from "../types.ts";
import { lackingEntry, quietSelect, removeButton } from "./piece-editor.ts";

const WEIGHTS = [1, 2, 3, 5, 10];

export function goalName(session: ArmorSession, { id }: ListedGoal): string {
  return id === "current" ? describeAttack(session) : session.t.name("threat", id);
}

export function goalEditor(session: ArmorSession, section: string, goals: ListedGoal[]): TemplateResult {
  const { t } = session;
  const { choices, limit } = session.field("threats");
  const save = (changed: ListedGoal[]): void =>
    session.set(["threats", changed.map(({ id, weight }) => `${id}:${weight}`).join(";")]);
  const counted = goals.filter(({ counts }) => counts).length;
  const row = (goal: ListedGoal, place: number): TemplateResult => {
    const name = t.name("threat", goal.id);
    const remove = removeButton(t.text("remove", { name }), () => save(goals.toSpliced(place, 1)));
    if (!goal.counts) return lackingEntry(session, name, remove);
    const change = (changes: Partial<ListedGoal>): void => save(goals.with(place, { ...goal, ...changes }));
    const weights = [...new Set([...WEIGHTS, goal.weight])].map((weight): Option => [String(weight), `×${weight}`]);
    return html`<div class="entry">
      ${quietSelect(`${section}-goal-${place}`, `${session.label("threat")} ${place + 1}`, goal.id, namedOptions(t, "threat", choices), (id) => change({ id }))}
      ${quietSelect(`${section}-weight-${place}`, t.text("goals.weight", { name }), String(goal.weight), weights, (weight) => change({ weight: Number(weight) }))}
      ${counted > 1 ? remove : nothing}
    </div>`;
  };
  const unused = choices.find((id) => goals.every((goal) => goal.id !== id));
  const add = (id: string): TemplateResult =>
    html`<button type="button" @click=${singleClick(() => save([...goals, { id, weight: 1, counts: true }]))}>${t.text("goals.add")}</button>`;
  return html`<div class="box"><p class="caption">${t.text("goals.title")}</p>${gradually(goals.map(row))}
    ${unused && goals.length < (limit?.max ?? 0) ? add(unused) : nothing}</div>`;
}
