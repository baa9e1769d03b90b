// What both searches show of their answers.

import { html, nothing, type TemplateResult } from "lit-html";
import { pieceIcon } from "../../../art/armor.ts";
import type { GoalResult, Outfit, SearchScreen, Slot } from "../../../generated/types.ts";
import type { Translator } from "../../../locales/translator.ts";
import { SLOTS } from "../../gear/names.ts";
import { describeEnchantments, materialOf } from "../../gear/pieces.ts";
import { note, unlessBlocked } from "../../shared/problems.ts";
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

function meanNote({ t, screen }: ArmorSession): string {
  return screen.menu.rollsProtection ? t.text("goals.rolled") : "";
}

/** The winner, and why it wins. */
function winner(session: ArmorSession, { outfits: [best, second], goals, wear }: SearchScreen): unknown {
  if (!best) return nothing;
  const { t } = session;
  const counted = goals.filter(({ counts }) => counts);
  const against = counted.map((goal) => goalName(session, goal));
  const deciding = counted[best.decidingGoal ?? -1];
  const saves = best.against[best.decidingGoal ?? -1]?.survives && !second?.against[best.decidingGoal ?? -1]?.survives;
  const why = deciding
    ? t.text(saves ? "goals.saves" : "goals.why", { threat: goalName(session, deciding) })
    : second && t.text("goals.tie");
  const lethal = against.filter((_, place) => !best.against[place]?.survives);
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
    ${meanNote(session) ? html`<p class="hint">${meanNote(session)}.</p>` : nothing}
    ${note(lethal.length > 0 ? t.text("goals.stillLethal", { threats: lethal.join(" · ") }) : "")}
    <button type="button" class=${wear ? "primary" : "done"} aria-live="polite" aria-disabled=${!wear}
      @click=${() => wear && session.set(...wear)}>${t.text(wear ? "goals.wear" : "goals.worn")}</button></div>`;
}

function ranking(session: ArmorSession, { tableId, screen, common, describe }: Search): TableModel {
  const { t } = session;
  const { survival } = session.screen;
  const { estimate } = survival.worst;
  const hasLater = screen.outfits.some(({ against }) => against.some(({ laterDamage }) => laterDamage > 0));
  const cell = (
    language: Translator,
    { damage, laterDamage, least, survives, points, wastedPoints }: GoalResult,
  ): Cell => {
    const taken = damageText(language, damage, survival);
    const lowEnd = least === null ? [] : [damageText(language, least, survival)];
    const counted = language.text(wastedPoints ? "goals.wasted" : "goals.points", { points, wasted: wastedPoints });
    const later = laterDamage > 0 ? damageText(language, laterDamage, survival) : "";
    const lethal = survives ? "" : "†";
    return {
      text: `${lowEnd[0] ? `≈ ${span(lowEnd[0], taken)}` : taken}${later && ` + ${later}`}${lethal && ` ${lethal}`} (${counted})`,
      split: [
        ...lowEnd,
        taken,
        ...(hasLater ? [later] : []),
        lethal,
        language.number(points),
        language.number(wastedPoints),
      ],
    };
  };
  const goalColumns = screen.goals
    .filter(({ counts }) => counts)
    .map((goal) => {
      const label = goalName(session, goal) + (goal.weight === 1 ? "" : ` ×${goal.weight}`);
      const keys = [
        ...(hasLater ? (["column.later"] as const) : []),
        "column.lethal",
        "column.points",
        "column.wasted",
      ] as const;
      const parts = keys.map((key) => t.text(key, { label }));
      return { label, split: [...(estimate ? ends(t, label) : [label]), ...parts] };
    });
  return {
    id: tableId,
    cards: true,
    caption: [t.text("goals.caption") + rankingRule(session), hasLater && t.text("goals.later"), meanNote(session)]
      .filter(Boolean)
      .join(". "),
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
