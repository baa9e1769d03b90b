import { html, type TemplateResult } from "lit-html";
import type { EnchantmentRow } from "../../generated/types.ts";
import type { Calculator } from "../shared/calculator.ts";
import { choiceField, levelField } from "../shared/choices.ts";
import { itemPicker, KINDS_OF_GEAR } from "../shared/item-picker.ts";
import { lazy } from "../shared/kept.ts";
import { unlessBlocked } from "../shared/problems.ts";
import { isOpen, lazily, type Section, section } from "../shared/section.ts";
import { shareBar } from "../shared/share.ts";
import type { Picture } from "../shared/table-model.ts";
import { starter } from "../shared/widget.ts";
import { describeSettings } from "../shared/words.ts";
import { describeHeld, enchantmentNames, paramOf } from "./describe.ts";
import { SEARCH_CODE } from "./lazy.ts";
import { model } from "./model.ts";
import { alternatives, resultPanel, summary } from "./result.ts";
import { isLongSearch, planOf, searchOf } from "./search.ts";
import { stepsCard, stepsTable } from "./steps.ts";
import type { AnvilSession } from "./types.ts";

const HELD_CODE = lazy(() => import("./sections/held.ts"));
const TABLE_CODE = lazy(() => import("./sections/table-view.ts"));
const FLAGS = ["held-only", "use-all", "ignore-conflicts"] as const;

const HELD: Section<"anvil"> = {
  id: "held",
  title: "section.held",
  owns: () => ["own", "penalty", "damage", "pieces", ...FLAGS],
  settings: (session) => [...describeHeld(session), ...describeSettings(session, FLAGS)],
  draw: (session) => lazily(session, HELD_CODE, ({ held }) => held(session, FLAGS)),
};

function enchantmentRow(session: AnvilSession, { id, wantedRivals, ownRivals }: EnchantmentRow): TemplateResult {
  const rivals = [...new Set([...ownRivals, ...wantedRivals])];
  const conflict = rivals.length > 0 ? session.t.text("conflicts", { names: enchantmentNames(session.t, rivals) }) : "";
  return html`<li class=${conflict ? "rival" : ""}>${levelField(session, paramOf(id), { below: conflict && html`<small>${conflict}</small>` })}</li>`;
}

function full(session: AnvilSession): TemplateResult {
  const { t } = session;
  const draw: Picture["draw"] = async (painters) =>
    (await import("./sections/picture.ts")).resultPicture(session, painters);
  const offered = session.screen.enchantments.filter(({ fits }) => fits);
  return html`<div class="calculator">
    <div class="answer">${resultPanel(session)}${shareBar(session, { id: "anvil", draw })}
      ${choiceField(session, "edition", { quiet: true })}
      <div class="card stack">${choiceField(session, "minimize")}${alternatives(session)}</div>${stepsCard(session)}</div>
    <div class="inputs">
      <div class="card stack"><p class="title">${t.text("whichItem")}</p>${itemPicker(session, "item", [...KINDS_OF_GEAR.filter((kind) => kind !== "shield"), "enchanted_book"])}</div>
      <div class="card stack"><p class="title">${t.text("whichEnchantments")}</p><ul class="wanted">${offered.map((row) => enchantmentRow(session, row))}</ul></div>
      ${section(session, HELD)}
    </div>
  </div>`;
}

function tableView(session: AnvilSession): TemplateResult {
  if (!planOf(session)?.steps.length) return resultPanel(session);
  return html`${unlessBlocked(session, () => lazily(session, TABLE_CODE, ({ table }) => table(session, stepsTable(session))))}`;
}

export const calculator: Calculator<"anvil"> = {
  model,
  article: () => import("./article.ts"),
  sections: [HELD],
  full,
  result: (session) => html`${resultPanel(session)}${stepsCard(session)}`,
  tableView,
  staticTable: stepsTable,
  summary,
  essential: (session) => (isLongSearch(session) ? SEARCH_CODE : undefined),
  isPending: (session) => searchOf(session).state === "running",
  react: (session) => {
    if (isLongSearch(session)) session.loaded(SEARCH_CODE)?.followSearch(session);
    if (session.value("view") === "table") session.load(TABLE_CODE);
    if (session.value("view") === "full" && isOpen(session, HELD)) session.load(HELD_CODE);
  },
};

export const start = starter(calculator);
