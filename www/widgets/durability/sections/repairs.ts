import { html, nothing, type TemplateResult } from "lit-html";
import { repairs as repairScreen } from "../../../generated/durability.js";
import type { MendingNeeds, Repair, RepairScreen } from "../../../generated/types.ts";
import type { Translator } from "../../../locales/translator.ts";
import { control, textField } from "../../shared/fields.ts";
import { priorWorkField } from "../../shared/prior-work.ts";
import { unlessBlocked } from "../../shared/problems.ts";
import { stats } from "../../shared/section.ts";
import { table } from "../../shared/table.ts";
import type { TableModel } from "../../shared/table-model.ts";
import { describeValue } from "../../shared/words.ts";
import { describeUsage, isCustom, unitOf } from "../describe.ts";
import type { DurabilitySession } from "../types.ts";
import { mendingAnswer, repairAnswer } from "./upkeep-answers.ts";

function repairCells(t: Translator, { method, material, units, gained, levels, repairsLeft }: Repair): string[] {
  const isByUnits = method === "one_unit" || method === "some_units" || method === "all_units";
  const isFree = method === "grindstone" || method === "crafting";
  return [
    isByUnits
      ? t.text("repair.units", { units, material: t.name("item", material ?? "") })
      : t.text(`repair.${method}`),
    gained === null ? "–" : t.number(gained),
    gained === null ? t.text("tooExpensive") : t.number(levels),
    repairsLeft === null ? t.text("repair.noLimit") : t.number(repairsLeft),
    t.text(isFree ? `lost.${method}` : "lost.anvil"),
  ];
}

function repairTable(session: DurabilitySession, { left, repairs, best }: RepairScreen): TableModel {
  const { t } = session;
  const figures = (["repair.how", "repair.gained", "repair.levels", "repair.left"] as const).map((key) => ({
    label: t.text(key),
  }));
  return {
    id: "repairs",
    caption: t.text("repair.caption", { left }),
    setting: (["item", "penalty", "second-durability"] as const)
      .map((name) => describeValue(session, session.field(name)))
      .join(" · "),
    cards: true,
    columns: [...figures, { label: t.text("repair.lost"), words: true }],
    rows: (language) =>
      repairs.map((one, place) => ({
        current: place === best,
        isBad: one.gained === null,
        cells: repairCells(language, one),
      })),
  };
}

function durabilityField(session: DurabilitySession, owner: string): unknown {
  const { value, default: whenNew } = session.field("durability");
  const hint = value === whenNew ? session.t.text("repair.fresh") : "";
  return textField(session, "durability", { id: `${owner}-durability`, hint });
}

export function repair(session: DurabilitySession): TemplateResult {
  const { t } = session;
  if (isCustom(session)) return html`<p>${t.text("repair.custom")}</p>`;
  const screen = session.ask(repairScreen);
  const isWithheld = session.blockers("repair").length > 0;
  return html`${unlessBlocked(session, () => repairAnswer(session, screen), "repair")}<div class="controls">${durabilityField(session, "repair")}${textField(session, "second-durability")}
      ${control(session, "penalty", priorWorkField(t, Number(session.value("penalty"))))}</div>
    ${isWithheld ? nothing : table(session, repairTable(session, screen))}<p class="hint">${t.text("repair.why")} ${t.text("repair.hint")}</p>`;
}

function sourceTable(session: DurabilitySession, { sources }: MendingNeeds): TableModel {
  const { t } = session;
  return {
    id: "mending",
    caption: t.text("mending.caption"),
    setting: describeUsage(session),
    columns: [
      t.text("mending.source"),
      t.text("mending.gives"),
      t.text("mending.pays", { unit: unitOf(session) }),
      t.text("mending.enough"),
    ].map((label) => ({ label })),
    rows: (language) =>
      sources.map(({ source, points, uses, keepsUp }) => ({
        isBad: !keepsUp,
        cells: [
          language.name("source", source),
          language.number(points),
          uses === null ? "–" : language.number(uses, 1),
          language.text(keepsUp ? "yes" : "no"),
        ],
      })),
  };
}

export function mending(session: DurabilitySession): unknown {
  const { t } = session;
  const screen = session.ask(repairScreen);
  const { left, mending: needs } = screen;
  if (!needs) return html`<p>${t.text("mending.none")}</p>`;
  const { pointsAUse, pointsNow, bottlesNow } = needs;
  const now: [string, string, string][] =
    pointsNow === null
      ? []
      : [
          [
            t.text("mending.now"),
            t.text("mending.points", { count: pointsNow }),
            t.text("mending.bottles", { left, bottles: bottlesNow ?? 0 }),
          ],
        ];
  const figures =
    (): TemplateResult => html`${stats([[t.text("mending.need"), t.format(pointsAUse, { maximumSignificantDigits: 3 })], ...now])}
    ${table(session, sourceTable(session, needs))}`;
  return html`${unlessBlocked(session, () => mendingAnswer(session, screen))}<div class="controls">${durabilityField(session, "mending")}</div>${session.isBlocked ? nothing : figures()}
    <p class="hint">${t.text("mending.hint")}</p>`;
}
