import { html, nothing, type TemplateResult } from "lit-html";
import { checkField, control, selectField, textField } from "../../shared/fields.ts";
import { sourceOf } from "../attack.ts";
import type { ArmorSession } from "../index.ts";

/** Sets aside what the other edition lacks, and brings it back on return. */
function switchEdition(session: ArmorSession, edition: string): void {
  const aside = session.keep<Record<string, string>>("other-edition", () => ({}));
  const refusedBefore = session.refused.map(({ name }) => name);
  session.apply({ ...aside, edition });
  for (const name of Object.keys(aside)) delete aside[name];
  const lacking = session.refused.map(({ name }) => name).filter((name) => !refusedBefore.includes(name));
  for (const name of lacking) aside[name] = session.params[name] ?? "";
  session.set(Object.fromEntries(lacking.map((name) => [name, undefined])));
}

export function effects(session: ArmorSession): TemplateResult {
  const { t } = session;
  const isPlainHit = sourceOf(session) === "hit";
  const hasShields = session.field("totem").offered;
  return html`<div class="fields">
      ${textField(session, "health", { hint: t.text("hint.health") })}${textField(session, "absorption", { hint: t.text("hint.absorption") })}
      ${selectField(session, "difficulty", { id: "world-difficulty" })}
      ${selectField(session, "edition", { choose: (edition) => switchEdition(session, edition) })}
    </div>
    <div>
      ${control(session, "fire-resistance")}${control(session, "totem")}
      ${checkField(session, "blocking", { label: t.text(hasShields ? "field.blocking" : "swordBlocking") })}
      ${isPlainHit ? control(session, "by-mob") : nothing}
    </div>
    ${isPlainHit ? textField(session, "previous", { hint: t.text("hint.previous") }) : nothing}
    <p class="hint">${t.text("bedrock")}</p>`;
}
