import { html, nothing, type TemplateResult } from "lit-html";
import { enchant as enchantScreen } from "../../../generated/armor.js";
import type { Outfit, SearchScreen, Slot } from "../../../generated/types.ts";
import { SLOTS, TOTALS } from "../../gear/names.ts";
import { describeSet, levelOf } from "../../gear/pieces.ts";
import { pageAddress } from "../../shared/links.ts";
import { note } from "../../shared/problems.ts";
import { goTo } from "../../shared/section.ts";
import { describeSettings } from "../../shared/words.ts";
import type { ArmorSession } from "../types.ts";
import { searchAnswer } from "./search.ts";

/** How many pieces have each protection. Which piece has which does not matter. */
function describeMix({ t, screen }: ArmorSession, { pieces }: Outfit): string {
  const parts = screen.gear.protections.flatMap((kind) => {
    const count = SLOTS.filter((slot) => levelOf(pieces[slot], kind) > 0).length;
    return count > 0 ? `${count}× ${t.name("short", kind)}` : [];
  });
  return parts.join(" + ") || t.text("unenchanted");
}

/** A link for each piece to the anvil calculator, with the enchantments to put on it. */
function anvilLinks(session: ArmorSession, links: SearchScreen["anvilLinks"]): unknown {
  const { t, around } = session;
  const site = around.site.address;
  if (site === undefined || links.length === 0) return nothing;
  const link = ([slot, params]: [Slot, [string, string][]]): TemplateResult =>
    html`<a class="button" href=${pageAddress(site, t.language, "anvil", Object.fromEntries(params))} target=${around.onSite ? nothing : "_blank"}>${session.label(slot)}</a>`;
  return html`<p class="caption">${t.text("enchant.anvil")}</p><div class="buttons">${links.map(link)}</div>`;
}

function askForArmor({ t }: ArmorSession): TemplateResult {
  return html`${note(t.text("enchant.noArmor"))}<div class="buttons"><button type="button"
    @click=${(event: Event) => goTo(event, ".card:has(.slots)")}>${t.text("enchant.pickArmor")}</button></div>`;
}

export function enchant(session: ArmorSession): TemplateResult {
  const screen = session.ask(enchantScreen);
  if (screen.anvilLinks.length === 0) return askForArmor(session);
  const { pieces = session.screen.pieces } = screen.outfits[0] ?? {};
  const noProtection = Object.fromEntries(session.screen.gear.protections.map((kind) => [kind, 0]));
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
  return html`${answer}${session.isBlocked ? nothing : anvilLinks(session, screen.anvilLinks)}<p class="hint">${session.t.text("enchant.intro")}</p>`;
}
