import { html, nothing, type TemplateResult } from "lit-html";
import { checkField, control, selectField, textField } from "../../shared/fields.ts";
import { unset } from "../../shared/session.ts";
import { sourceOf } from "../attack.ts";
import type { ArmorSession } from "../types.ts";

function setAside(session: ArmorSession): Record<string, string> {
  return session.keep("other-edition", () => ({}));
}

/** Sets aside what the other edition lacks, and brings it back on return. */
function switchEdition(session: ArmorSession, edition: string): void {
  const aside = setAside(session);
  const refusedBefore = session.refused.map(({ name }) => name);
  session.apply({ ...aside, edition });
  for (const name of Object.keys(aside)) delete aside[name];
  const lacking = session.refused.map(({ name }) => name).filter((name) => !refusedBefore.includes(name));
  for (const name of lacking) aside[name] = session.params[name] ?? "";
  session.set({ ...unset(lacking), attack: session.params.attack });
}

export function effects(session: ArmorSession): TemplateResult {
  const { t } = session;
  const isPlainHit = sourceOf(session) === "hit";
  const hasShields = session.field("totem").offered;
  const aside = Object.keys(setAside(session)).map((name) => session.label(name));
  return html`<div class="fields">
      ${textField(session, "health", { hint: t.text("hint.health") })}${textField(session, "absorption", { hint: t.text("hint.absorption") })}
      ${selectField(session, "difficulty", { id: "world-difficulty" })}
      ${selectField(session, "edition", { choose: (edition) => switchEdition(session, edition) })}
    </div>
    ${aside.length > 0 ? html`<p class="note">${t.text("setAside", { fields: t.list(aside) })}</p>` : nothing}
    <div>
      ${control(session, "fire-resistance")}${control(session, "totem")}
      ${checkField(session, "blocking", { label: t.text(hasShields ? "field.blocking" : "swordBlocking") })}
      ${isPlainHit ? control(session, "by-mob") : nothing}
    </div>
    ${isPlainHit ? textField(session, "previous", { hint: t.text("hint.previous") }) : nothing}
    <p class="hint">${t.text("bedrock")}</p>`;
}
