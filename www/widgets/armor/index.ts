import { html, type TemplateResult } from "lit-html";
import startWasm, { overview } from "../../generated/armor.js";
import type { ArmorScreen } from "../../generated/types.ts";
import type { Calculator } from "../shared/calculator.ts";
import { unlessBlocked } from "../shared/problems.ts";
import { fold } from "../shared/section.ts";
import { table } from "../shared/table.ts";
import { starter } from "../shared/widget.ts";
import { attackCard, keepAttack, usualInputs } from "./attack.ts";
import { gearCard } from "./gear.ts";
import { later, type Sections } from "./lazy.ts";
import { materialTable } from "./material-table.ts";
import { enchantmentLabel } from "./pieces.ts";
import { resultPanel, summary } from "./result.ts";
import { stepsCard, stepsTable } from "./steps.ts";
import type { ArmorSession } from "./types.ts";

function full(session: ArmorSession): TemplateResult {
  const section = (id: Exclude<keyof Sections, "threatPicker">, owns = /^$/): TemplateResult =>
    fold(session, { id, title: session.t.text(`section.${id}`), owns }, () => later(session, id));
  return html`<div class="calculator">
      <div class="answer">${resultPanel(session)}${stepsCard(session)}</div>
      <div class="inputs">
        ${attackCard(session)}${gearCard(session)}
        ${section("effects", /^(health|absorption|fire-resistance|blocking|totem|by-mob|previous|edition)$/)}
        ${section("commands", /^(armor|toughness)$|unbreaking|frost-walker/)}
      </div>
    </div>
    ${section("survive")}${section("compare", /^(loadout|name)-/)}${section("enchant", /^threats$/)}${section("wardrobe", /^owned-/)}
    <div class="card">${table(session, materialTable(session))}</div>`;
}

export const calculator: Calculator<ArmorScreen> = {
  tool: "armor",
  startWasm,
  overview,
  full,
  result: resultPanel,
  usualInputs,
  tableView: (session) => html`${unlessBlocked(session, () => table(session, materialTable(session)))}`,
  staticTable: (session) => (session.value("view") === "table" ? materialTable(session) : stepsTable(session)),
  summary,
  implied: keepAttack,
  label: enchantmentLabel,
};

export const start = starter(calculator);
