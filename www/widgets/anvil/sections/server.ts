// What a server changes of the anvil.

import { html, type TemplateResult } from "lit-html";
import type { Enchantment } from "../../../generated/types.ts";
import { paramOf } from "../../shared/enchantments.ts";
import { control, textField } from "../../shared/fields.ts";
import { wholeNumber } from "../../shared/whole-number.ts";
import { writeLevels } from "../../steps/written.ts";
import type { AnvilSession } from "../types.ts";
import { enchantmentAdder } from "./piece-editor.ts";

export function server(session: AnvilSession): TemplateResult {
  const { t, screen } = session;
  const save = (id: Enchantment, level: number): void =>
    session.set([
      "highest",
      [...session.field("highest").lacking, ...writeLevels({ ...screen.highest, [id]: level })].join(";"),
    ]);
  const row = ([id, level]: [Enchantment, number]): TemplateResult =>
    wholeNumber(
      `highest-${id}`,
      t.name("enchantment", id),
      level,
      [0, session.field(paramOf(id)).limit?.max ?? level],
      (typed) => save(id, typed),
    );
  const addable = screen.enchantments.filter(({ id }) => !screen.highest[id]);
  return html`${textField(session, "limit", { hint: t.text("hint.limit") })}
    <fieldset class="box"><legend class="unseen">${session.label("highest")}</legend><b aria-hidden="true">${session.label("highest")}</b>
      ${(Object.entries(screen.highest) as [Enchantment, number][]).map(row)}
      ${enchantmentAdder(session, "highest-add", addable, ({ id, maxLevel }) => save(id, maxLevel + 1))}</fieldset>
    ${control(session, "ignore-conflicts")}`;
}
