// The weighted threats that both searches guard against, and what both show of their answers.

import { html, nothing, type TemplateResult } from "lit-html";
import type { Outfit } from "../../../generated/types.ts";
import type { Translator } from "../../../locales/translator.ts";
import { namedOptions, type Option } from "../../shared/fields.ts";
import type { Patch } from "../../shared/session.ts";
import type { TableModel } from "../../shared/table-model.ts";
import { describeAttack } from "../describe.ts";
import { pieceIcon } from "../icons.ts";
import { describeEnchantments, enchantmentParam, levelOf, materialOf, quietSelect, SLOTS } from "../pieces.ts";
import type { ArmorSession } from "../types.ts";
import { damageText, lethalDamage } from "../verdict.ts";
import { removeButton } from "./piece-editor.ts";

const WEIGHTS = ["1", "2", "3", "5", "10"];
type Goal = [id: string, weight: string];

function goalsOf(session: ArmorSession): Goal[] {
  return session
    .value("threats")
    .split(";")
    .map((entry) => entry.split(":") as Goal);
}

function goalName(session: ArmorSession, id: string): string {
  return id === "current" ? describeAttack(session) : session.t.name("threat", id);
}

export function goalEditor(session: ArmorSession, section: string): TemplateResult {
  const { t } = session;
  const goals = goalsOf(session);
  const { choices, limit } = session.field("threats");
  const save = (changed: Goal[]): void => session.set({ threats: changed.map((goal) => goal.join(":")).join(";") });
  const row = ([id, weight]: Goal, place: number): TemplateResult => {
    const name = t.name("threat", id);
    const weights = [...new Set([...WEIGHTS, weight])].map((own): Option => [own, `×${own}`]);
    return html`<div class="entry">
      ${quietSelect(`${section}-goal-${place}`, `${session.label("threat")} ${place + 1}`, id, namedOptions(t, "threat", choices), (chosen) => save(goals.with(place, [chosen, weight])))}
      ${quietSelect(`${section}-weight-${place}`, t.text("goals.weight", { name }), weight, weights, (chosen) => save(goals.with(place, [id, chosen])))}
      ${goals.length > 1 ? removeButton(t.text("remove", { name }), () => save(goals.toSpliced(place, 1))) : nothing}
    </div>`;
  };
  const unused = choices.find((id) => goals.every(([own]) => own !== id));
  const add = (id: string): TemplateResult =>
    html`<button type="button" @click=${() => save([...goals, [id, "1"]])}>${t.text("goals.add")}</button>`;
  return html`<div class="box"><p class="caption">${t.text("goals.title")}</p>${goals.map(row)}
    ${unused && goals.length < (limit?.max ?? 0) ? add(unused) : nothing}</div>`;
}

/** Puts an outfit on the first screen. */
function wear(session: ArmorSession, { pieces }: Outfit, also: Patch): void {
  const patch = { ...also };
  for (const enchantment of session.screen.menu.enchantments) {
    patch[enchantmentParam(enchantment)] = undefined;
    for (const slot of SLOTS)
      patch[enchantmentParam(enchantment, slot)] = levelOf(pieces[slot], enchantment)
        ? String(levelOf(pieces[slot], enchantment))
        : undefined;
  }
  for (const slot of SLOTS) patch[slot] = materialOf(pieces[slot]);
  session.set(patch);
}

/** The winner, and why it wins. `also` is what else changes when it is worn. */
export function winner(session: ArmorSession, [best, second]: Outfit[], also: Patch = {}): unknown {
  if (!best) return nothing;
  const { t } = session;
  const goals = goalsOf(session);
  const gains = best.against.map(
    ({ damage }, place) => ((second?.against[place]?.damage ?? damage) - damage) * Number(goals[place]?.[1]),
  );
  const decisive = goals[gains.indexOf(Math.max(...gains))]?.[0] ?? "";
  const why = !second
    ? ""
    : second.score - best.score < 1e-6
      ? t.text("goals.tie")
      : t.text("goals.why", { threat: goalName(session, decisive) });
  const line = (slot: (typeof SLOTS)[number]): TemplateResult => {
    const piece = best.pieces[slot];
    const words = [t.name("material", materialOf(piece)), describeEnchantments(session, piece)]
      .filter(Boolean)
      .join(" · ");
    return html`<li>${pieceIcon(slot, materialOf(piece))}<span><span class="unseen">${session.label(slot)}: </span>${words}</span></li>`;
  };
  return html`<div class="box"><p class="caption">${t.text("goals.best")}</p><ul class="outfit">${SLOTS.map(line)}</ul>
    <p>${t.text("goals.score", { score: best.score })} ${why}</p>
    <button type="button" class="primary" @click=${() => wear(session, best, also)}>${t.text("goals.wear")}</button></div>`;
}

export function ranking(
  session: ArmorSession,
  id: string,
  outfits: Outfit[],
  describe: (outfit: Outfit) => string,
): TableModel {
  const { t } = session;
  const cell = (own: Translator, { damage, survives, points, wastedPoints }: Outfit["against"][number]): string => {
    const counted = own.text(wastedPoints ? "goals.wasted" : "goals.points", { points, wasted: wastedPoints });
    return `${damageText(own, damage, lethalDamage(session))}${survives ? "" : " †"} (${counted})`;
  };
  return {
    id,
    caption: t.text("goals.caption"),
    columns: [
      { label: t.text("compare.column") },
      { label: t.text("goals.mean") },
      ...goalsOf(session).map(([goal]) => ({ label: goalName(session, goal) })),
    ],
    rows: (own) =>
      outfits.map((outfit, place) => ({
        current: place === 0,
        cells: [describe(outfit), own.fixed(outfit.score, 2), ...outfit.against.map((result) => cell(own, result))],
      })),
  };
}
