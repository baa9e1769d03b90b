import { html, type TemplateResult } from "lit-html";
import { pieceIcon } from "../../../art/armor.ts";
import type { ArmorParam, Enchantment } from "../../../generated/types.ts";
import { enchantmentParam, SLOTS } from "../../gear/names.ts";
import { materialOf } from "../../gear/pieces.ts";
import { checkField, textField } from "../../shared/fields.ts";
import type { ArmorSession } from "../types.ts";

export function commands(session: ArmorSession): TemplateResult {
  const { t, screen } = session;
  const { armor, toughness } = screen.survival.worst;
  const offered = screen.gear.enchantments.filter((id) => session.field(enchantmentParam(id)).offered);
  const levels = ["resistance" as const, ...screen.attackControls].filter((name) => session.field(name).topLevel);
  const cell = (name: ArmorParam): unknown =>
    session.field(name).setAsideBy ? "–" : textField(session, name, { quiet: true });
  const row = (enchantment: Enchantment): TemplateResult => html`<tr>
    <th scope="row" class="words">${t.name("enchantment", enchantment)}</th>
    ${SLOTS.map((slot) => html`<td>${cell(enchantmentParam(enchantment, slot))}</td>`)}
  </tr>`;
  const headings = SLOTS.map(
    (slot) =>
      html`<th scope="col">${pieceIcon(slot, materialOf(screen.pieces[slot]))}<span class="unseen">${session.label(slot)}</span></th>`,
  );
  return html`<p class="hint">${t.text("commands.intro")}</p>
    <div class="scroller"><table class="levels">
      <thead><tr><th scope="col" class="words">${t.text("level")}</th>${headings}</tr></thead><tbody>${offered.map(row)}</tbody>
    </table></div>
    <div class="fields">
      ${levels.map((name) => textField(session, name, { id: `any-${name}` }))}
      ${textField(session, "armor", { placeholder: t.number(armor) })}${textField(session, "toughness", { placeholder: t.number(toughness) })}
      ${checkField(session, "uncapped", { wide: true, hint: t.text("hint.uncapped") })}
    </div>`;
}
