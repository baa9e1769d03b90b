// Commands for the game's chat, which takes one at a time.

import { html, nothing, type TemplateResult } from "lit-html";
import type { KitCommand, Tool } from "../../generated/types.ts";
import { copyButton } from "../shared/copy-button.ts";
import type { Session } from "../shared/session.ts";

/** `first` is the number of the first. */
export function commandList<T extends Tool>(
  session: Session<T>,
  id: string,
  commands: KitCommand[],
  first = 1,
): TemplateResult {
  const { t } = session;
  const remark = ({ needsABlock, holding }: KitCommand, place: number): unknown => {
    if (needsABlock) return html`<small class="for-a-block">${t.text("commands.block")}</small>`;
    const isNew = holding && !commands[place - 1]?.holding;
    const item = isNew && t.names.item?.[holding] ? t.name("item", holding) : holding;
    return isNew ? html`<small>${t.text("commands.hold", { item: `${item}` })}</small>` : nothing;
  };
  const line = (command: KitCommand, place: number): TemplateResult =>
    html`<li><b>${first + place}</b><span>${remark(command, place)}<code dir="ltr">${command.text}</code></span>
      ${copyButton(session, `${id}-${place}`, t.text("copy"), command.text)}</li>`;
  return html`<ol class="commands" id=${id}>${commands.map(line)}</ol>`;
}

export function copyAll<T extends Tool>(session: Session<T>, id: string, commands: KitCommand[]): TemplateResult {
  const text = commands.map((command) => command.text).join("\n");
  return html`<div class="buttons">${copyButton(session, id, session.t.text("commands.copyAll"), text)}</div>`;
}
