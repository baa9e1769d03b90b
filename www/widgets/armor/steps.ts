import { html, nothing, svg, type TemplateResult } from "lit-html";
import { pieceIcon } from "../../art/armor.ts";
import type { ArmorScreen } from "../../generated/types.ts";
import type { Translator } from "../../locales/translator.ts";
import { SLOTS } from "../gear/names.ts";
import { materialOf } from "../gear/pieces.ts";
import { basisNote, editionTag } from "../shared/edition-picker.ts";
import { exportMenu } from "../shared/export-menu.ts";
import type { TableModel } from "../shared/table-model.ts";
import { describeAttack, describeEncounter } from "./describe.ts";
import { outcomeLine } from "./result.ts";
import type { ArmorSession } from "./types.ts";
import { damageRange, damageText, span } from "./verdict.ts";

const COLOURS = {
  hit: "none",
  before: "#d99a00",
  armor: "#5b8fd9",
  protection: "#9a6ff0",
  resistance: "#1fa893",
  final: "#ee4450",
};

interface Step {
  id: keyof typeof COLOURS;
  label: string;
  detail: string;
  damage: number;
}

function protectionDetail(session: ArmorSession, t: Translator): string {
  const {
    protectionPoints: count,
    protectionPointsUncapped: uncapped,
    outcomes,
    estimate,
  } = session.screen.survival.worst;
  const points = uncapped > count ? t.text("step.pointsCapped", { count, uncapped }) : t.text("step.points", { count });
  return outcomes.length > 1 && !estimate ? `${points} · ${t.text("step.unluckiest")}` : points;
}

/** The rows in the order that players think of them. The game applies Resistance before Protection. */
function steps(session: ArmorSession, t: Translator): Step[] {
  const { worst, bypassesArmor } = session.screen.survival;
  const resistance = Number(session.value("resistance"));
  const armor = t.text(session.field("toughness").offered ? "step.armorDetail" : "step.armorOnly", {
    armor: worst.armor,
    toughness: worst.toughness,
  });
  const step = (id: Step["id"], damage: number, detail: string): Step => ({
    id,
    label: t.text(`step.${id}`),
    detail,
    damage,
  });
  const early = worst.stoppedBy ? t.text(`stopper.${worst.stoppedBy}`) : t.text("step.beforeDetail");
  const hit = step("hit", worst.incoming, describeAttack(session));
  // Its steps hang on the reading, so no figure stands between the two ends.
  if (worst.estimate)
    return [
      hit,
      step("final", worst.damage, `${armor} · ${session.label("protection")}: ${protectionDetail(session, t)}`),
    ];
  return [
    hit,
    ...(worst.stoppedBy || worst.beforeArmor !== worst.incoming ? [step("before", worst.beforeArmor, early)] : []),
    step("armor", worst.afterArmor, bypassesArmor ? t.text("step.ignoresArmor") : armor),
    step("protection", worst.afterProtection, protectionDetail(session, t)),
    ...(resistance > 0
      ? [step("resistance", worst.damage, `${session.label("resistance")} ${t.level(resistance)}`)]
      : []),
    step("final", worst.damage, outcomeLine(session, t)),
  ];
}

function stepFigure(t: Translator, { id, damage }: Step, screen: ArmorScreen): string {
  const { survival } = screen;
  if (!survival.worst.estimate) return damageText(t, damage, survival);
  return id === "hit" ? span(t.number(survival.incomingMin, 1), t.number(damage, 1)) : damageRange(t, survival);
}

export function stepsTable(session: ArmorSession): TableModel {
  const { t } = session;
  return {
    id: "steps",
    caption: `${describeEncounter(session)} · ${editionTag(session, session.screen.survival.basis)}`,
    columns: [
      { label: t.text("step.column") },
      { label: session.label("damage") },
      { label: t.text("step.detail"), words: true },
    ],
    rows: (language) =>
      steps(session, language).map((step) => ({
        cells: [step.label, stepFigure(language, step, session.screen), step.detail],
      })),
  };
}

/** The incoming hit from right to left: what each step took off, and then what is left. */
function bar(all: Step[]): TemplateResult {
  const whole = Math.max(...all.map((step) => step.damage)) || 1;
  const layers = all
    .slice(1)
    .map(
      ({ id }, place) =>
        svg`<rect width="${((all[place]?.damage ?? 0) / whole) * 100}%" height="100%" fill=${COLOURS[id]} />`,
    );
  return html`<svg class="bar" aria-hidden="true">${layers}</svg>`;
}

function wear(session: ArmorSession): unknown {
  const { t, screen } = session;
  const { worst } = screen.survival;
  const worn = SLOTS.flatMap((slot) => {
    const hits = screen.pieceLifetimes[slot];
    if (hits === null) return [];
    const icon = pieceIcon(slot, materialOf(screen.pieces[slot]));
    return html`<li>${icon}<span><span class="unseen">${session.label(slot)}: </span><b>${t.number(hits, 0)}</b><small>${t.text("wear.each", { wear: worst.wear[slot] })}</small></span></li>`;
  });
  return html`${worn.length > 0 ? html`<div><p class="hint">${t.text("wear.title")}</p><ul class="wear">${worn}</ul></div>` : nothing}
    ${worst.shieldWear > 0 ? html`<p class="hint">${t.text("wear.shield", { wear: worst.shieldWear })}</p>` : nothing}`;
}

export function stepsCard(session: ArmorSession): unknown {
  if (session.isBlocked) return nothing;
  const { t } = session;
  const { survival } = session.screen;
  const all = steps(session, t);
  const row = (step: Step): TemplateResult => html`<li class=${step.id}>
    <svg width="10" height="10" aria-hidden="true"><rect width="10" height="10" rx="2" fill=${COLOURS[step.id]} /></svg>
    <span>${step.label}<small>${step.detail}</small></span><b>${stepFigure(t, step, session.screen)}</b>
  </li>`;
  return html`<div class="card stack" part="steps">
    ${survival.worst.estimate ? nothing : bar(all)}<ol class="steps">${all.map(row)}</ol>
    ${survival.notes.map((note) => html`<p class="note">${t.text(`note.${note}`)}</p>`)}
    ${survival.basis ? html`<p class="hint">${basisNote(session, survival.basis)}</p>` : nothing}${wear(session)}<div class="tools">${exportMenu(session, stepsTable(session))}</div>
  </div>`;
}
