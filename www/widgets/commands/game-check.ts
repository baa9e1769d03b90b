// "Check it in your game".

import { html, nothing, type TemplateResult } from "lit-html";
import type { Damage, GameCheck, Tool } from "../../generated/types.ts";
import type { Translator } from "../../locales/translator.ts";
import { note } from "../shared/problems.ts";
import type { Session } from "../shared/session.ts";
import { commandList, copyAll } from "./list.ts";

/** The most digits that a 32-bit float needs. */
const FLOAT_DIGITS = 9;

/** As Java prints a float: with the fewest digits that tell it from its neighbours. */
function asTheGamePrints(health: number): string {
  const tries = Array.from({ length: FLOAT_DIGITS }, (_, place) => Number(health.toPrecision(place + 1)));
  const shortest = tries.find((tried) => Math.fround(tried) === Math.fround(health)) ?? health;
  return `${Number.isInteger(shortest) ? shortest.toFixed(1) : shortest}f`;
}

function outcome(t: Translator, { survives, totemUsed, healthLeft, estimate }: Damage, isByHand: boolean): string {
  if (!survives) return t.text("check.dies");
  if (totemUsed) return t.text("check.totem");
  return isByHand
    ? t.text("check.hearts", { hearts: (estimate ? "≈\u00a0" : "") + t.number(Math.ceil(healthLeft) / 2) })
    : t.text("check.health", { health: asTheGamePrints(healthLeft) });
}

export function gameCheck<T extends Tool>(session: Session<T>, check: GameCheck): TemplateResult {
  const { t } = session;
  const { setUp, hit, dressesByHand, expected, isTheStrongest, obstacle } = check;
  if (!expected) return html`${note(t.text(`check.${obstacle ?? "no_command"}`))}`;
  return html`${note(t.text("check.testWorld"))}${commandList(session, "check-set-up", setUp)}
    ${dressesByHand ? html`<p>${t.text("check.dress")}</p>` : nothing}${commandList(session, "check-hit", hit, setUp.length + 1)}
    <p class="expected">${outcome(t, expected, dressesByHand)}</p>${copyAll(session, "check", [...setUp, ...hit])}
    <p class="hint">${t.text("check.plain")} ${isTheStrongest ? t.text("check.strongest") : nothing} ${t.text("commands.notRun")}</p>`;
}
