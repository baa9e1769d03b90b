// The commands that give the kit, and those that try a hit on it.

import { html, nothing, type TemplateResult } from "lit-html";
import { check as checkOf, commands as commandsOf } from "../../../generated/kit.js";
import { gameCheck } from "../../commands/game-check.ts";
import { commandList, copyAll } from "../../commands/list.ts";
import { byName, selectField } from "../../shared/fields.ts";
import { note, unlessBlocked } from "../../shared/problems.ts";
import { describeLacking } from "../answer.ts";
import type { KitSession } from "../types.ts";

export function commands(session: KitSession): unknown {
  const { t } = session;
  return unlessBlocked(session, () => {
    const { commands: all, leavesThePlayerOut, leavesPriorWorkOut } = session.ask(commandsOf);
    const edition = t.name("edition", session.value("edition"));
    return html`${note(describeLacking(session))}${all.length > 0 ? [commandList(session, "give", all), copyAll(session, "give", all)] : nothing}
      <p class="hint">${t.text("give.for", { edition })} ${leavesThePlayerOut ? t.text("give.noPlayer") : nothing}
      ${leavesPriorWorkOut ? t.text("give.noPriorWork") : nothing} ${t.text("commands.notRun")}</p>`;
  });
}

export function check(session: KitSession): TemplateResult {
  const entries = byName(session.t, "threat", session.field("check").choices);
  return html`${selectField(session, "check", { entries })}${unlessBlocked(session, () => gameCheck(session, session.ask(checkOf)))}`;
}
