import { html, type TemplateResult } from "lit-html";
import { enchantments } from "../../../generated/armor.js";
import type { Outfit } from "../../../generated/types.ts";
import { unlessBlocked } from "../../shared/problems.ts";
import { table } from "../../shared/table.ts";
import { levelOf, SLOTS } from "../pieces.ts";
import type { ArmorSession } from "../types.ts";
import { goalEditor, ranking, winner } from "./goals.ts";

/** How many pieces have each protection. Which piece has which does not matter. */
function describeMix({ t, screen }: ArmorSession, { pieces }: Outfit): string {
  const parts = screen.menu.protections.flatMap((kind) => {
    const count = SLOTS.filter((slot) => levelOf(pieces[slot], kind) > 0).length;
    return count > 0 ? `${count}× ${t.name("short", kind)}` : [];
  });
  return parts.join(" + ") || t.text("unenchanted");
}

export function enchant(session: ArmorSession): TemplateResult {
  const best = session.ask("enchantments", enchantments);
  return html`<p>${session.t.text("enchant.intro")}</p>
    <div class="boxes">${goalEditor(session, "enchant")}${unlessBlocked(session, () => winner(session, best))}</div>
    ${
      session.isBlocked
        ? ""
        : table(
            session,
            ranking(session, "enchantments", best, (outfit) => describeMix(session, outfit)),
          )
    }`;
}
