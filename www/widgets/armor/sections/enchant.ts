import { html, type TemplateResult } from "lit-html";
import { enchant as enchantScreen } from "../../../generated/armor.js";
import type { Outfit } from "../../../generated/types.ts";
import { describeSettings } from "../../shared/words.ts";
import { SLOTS, TOTALS } from "../names.ts";
import { describeSet, levelOf } from "../pieces.ts";
import type { ArmorSession } from "../types.ts";
import { searchAnswer } from "./search.ts";

/** How many pieces have each protection. Which piece has which does not matter. */
function describeMix({ t, screen }: ArmorSession, { pieces }: Outfit): string {
  const parts = screen.menu.protections.flatMap((kind) => {
    const count = SLOTS.filter((slot) => levelOf(pieces[slot], kind) > 0).length;
    return count > 0 ? `${count}× ${t.name("short", kind)}` : [];
  });
  return parts.join(" + ") || t.text("unenchanted");
}

export function enchant(session: ArmorSession): TemplateResult {
  const screen = session.ask(enchantScreen);
  const { pieces = session.screen.pieces } = screen.outfits[0] ?? {};
  const noProtection = Object.fromEntries(session.screen.menu.protections.map((kind) => [kind, 0]));
  const shared = SLOTS.map((slot) => [
    slot,
    { ...pieces[slot], enchantments: { ...pieces[slot].enchantments, ...noProtection } },
  ]);
  const answer = searchAnswer(session, {
    section: "enchant",
    tableId: "enchantments",
    screen,
    common: [describeSet(session, Object.fromEntries(shared)), ...describeSettings(session, TOTALS)],
    describe: (outfit) => describeMix(session, outfit),
  });
  return html`${answer}<p class="hint">${session.t.text("enchant.intro")}</p>`;
}
