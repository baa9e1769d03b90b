// What both searches show of their answers.

import { html, nothing, type TemplateResult } from "lit-html";
import { pieceIcon } from "../../../art/armor.ts";
import type { GoalResult, Outfit, SearchScreen, Slot } from "../../../generated/types.ts";
import type { Translator } from "../../../locales/translator.ts";
import { SLOTS } from "../../gear/names.ts";
import { describeEnchantments, materialOf } from "../../gear/pieces.ts";
import { unlessBlocked } from "../../shared/problems.ts";
import { caption, table } from "../../shared/table.ts";
import type { Cell, TableModel } from "../../shared/table-model.ts";
import { describeEffects, describeWorld } from "../describe.ts";
import type { ArmorSession } from "../types.ts";
import { damageText, span } from "../verdict.ts";
import { ends, rankingRule } from "./columns.ts";
import { goalEditor, goalName } from "./goals.ts";

export interface Search {
  section: string;
  tableId: string;
  screen: SearchScreen;
  /** What every ranked set has in common, in words. */
  common: string[];
  describe(outfit: Outfit): string;
}

/** The winner, and why it wins. */
function winner(session: ArmorSession, { outfits: [best, second], goals, wear }: SearchScreen): unknown {
  if (!best) return nothing;
  const { t } = session;
  const counted = goals.filter(({ counts }) => counts);
  const against = counted.map((goal) => goalName(session, goal));
  const deciding = counted[best.decidingGoal ?? -1];
  const why = deciding ? t.text("goals.why", { threat: goalName(session, deciding) }) : second && t.text("goals.tie");
  const line = (slot: Slot): TemplateResult => {
    const piece = best.pieces[slot];
    const words = [t.name("material", materialOf(piece)), describeEnchantments(session, piece)]
      .filter(Boolean)
      .join(" · ");
    return html`<li>${pieceIcon(slot, materialOf(piece))}<span><span class="unseen">${session.label(slot)}: </span>${words}</span></li>`;
  };
  // One button in both states, so that the keyboard's focus stays on it.
  return html`<div class="box">${caption(t.text("goals.best"), t.text("compare.against", { attack: against.join(" · ") }))}<ul class="outfit">${SLOTS.map(line)}</ul>
    <p>${t.text("goals.score", { score: session.screen.survival.worst.estimate ? `≈ ${t.fixed(best.score, 1)}` : best.score })} ${why}</p>
    <button type="button" class=${wear ? "primary" : "done"} aria-live="polite" aria-disabled=${!wear}
      @click=${() => wear && session.set(...wear)}>${t.text(wear ? "goals.wear" : "goals.worn")}</button></div>`;
}

function ranking(session: ArmorSession, { tableId, screen, common, describe }: Search): TableModel {
  const { t } = session;
  const { survival } = session.screen;
  const { estimate } = survival.worst;
  const cell = (language: Translator, { damage, least, survives, points, wastedPoints }: GoalResult): Cell => {
    const taken = damageText(language, damage, survival);
    const lowEnd = least === null ? [] : [damageText(language, least, survival)];
    const counted = language.text(wastedPoints ? "goals.wasted" : "goals.points", { points, wasted: wastedPoints });
    const lethal = survives ? "" : "†";
    return {
      text: `${lowEnd[0] ? `≈ ${span(lowEnd[0], taken)}` : taken}${lethal && ` ${lethal}`} (${counted})`,
      split: [...lowEnd, taken, lethal, language.number(points), language.number(wastedPoints)],
    };
  };
  const goalColumns = screen.goals
    .filter(({ counts }) => counts)
    .map((goal) => {
      const label = goalName(session, goal) + (goal.weight === 1 ? "" : ` ×${goal.weight}`);
      const parts = (["column.lethal", "column.points", "column.wasted"] as const).map((key) => t.text(key, { label }));
      return { label, split: [...(estimate ? ends(t, label) : [label]), ...parts] };
    });
  return {
    id: tableId,
    cards: true,
    caption: t.text("goals.caption") + rankingRule(session),
    setting: [...common, ...describeEffects(session), describeWorld(session)].join(" · "),
    columns: [{ label: t.text("compare.column") }, { label: t.text("goals.mean") }, ...goalColumns],
    rows: (language) =>
      screen.outfits.map((outfit, place) => ({
        current: place === 0,
        cells: [
          describe(outfit),
          language.fixed(outfit.score, estimate ? 1 : 2),
          ...outfit.against.map((result) => cell(language, result)),
        ],
      })),
  };
}

export function searchAnswer(session: ArmorSession, search: Search): TemplateResult {
  return html`<div class="boxes">
      ${unlessBlocked(session, () => winner(session, search.screen))}${goalEditor(session, search.section, search.screen.goals)}
    </div>${session.isBlocked ? nothing : table(session, ranking(session, search))}`;
}
