import { html, nothing, type TemplateResult } from "lit-html";
import type { Tool } from "../../generated/types.ts";
import { labelled, select } from "./fields.ts";
import type { Session } from "./session.ts";

/** A site's front page says how to improve a translation. */
export function languagePicker<T extends Tool>(session: Session<T>): TemplateResult {
  const { t, around } = session;
  const [mark, front] = [t.text("modelMade"), session.link("")?.replace(/\/\?.*/, "#translations")];
  const hint = html`<p class="hint" id="lang-hint">${front ? html`<a href=${front} target="_blank">${mark}</a>` : mark}</p>`;
  const list = select("lang", t.language, Object.entries(t.languages), around.languages.chooseLanguage);
  return labelled("lang", { label: t.text("field.lang") }, list, t.language === "en" ? nothing : hint);
}
