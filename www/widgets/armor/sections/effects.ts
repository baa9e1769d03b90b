import { html, nothing, type TemplateResult } from "lit-html";
import { control, selectField, textField } from "../../shared/fields.ts";
import type { ArmorSession } from "../types.ts";

export function effects(session: ArmorSession): TemplateResult {
  const { t } = session;
  const { attackControls } = session.screen;
  return html`<div class="fields">
      ${textField(session, "health", { hint: t.text("hint.health") })}${textField(session, "absorption", { hint: t.text("hint.absorption") })}
      ${selectField(session, "difficulty", { id: "world-difficulty" })}
    </div>
    <div>
      ${control(session, "fire-resistance")}${control(session, "totem")}${control(session, "blocking")}
      ${attackControls.includes("by-mob") ? control(session, "by-mob") : nothing}
    </div>
    ${attackControls.includes("previous") ? textField(session, "previous", { hint: t.text("hint.previous") }) : nothing}`;
}
