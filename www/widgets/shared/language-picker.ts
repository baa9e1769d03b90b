import { html, nothing, type TemplateResult } from "lit-html";
import type { Tool } from "../../generated/types.ts";
import { labelled, select } from "./fields.ts";
import type { Session } from "./session.ts";

/** A site's front page says how to improve a translation. */
export function languagePicker<T extends Tool>(session: Session<T>): TemplateResult {
  const { t, around } = session;
  const front = session.link("")?.replace(/\/\?.*/, "#translations");
  const hint = html`<a class="hint" id="lang-hint" href=${front ?? nothing} target="_blank">${t.text("modelMade")}</a>`;
  const list = select("lang", t.language, Object.entries(t.languages), around.languages.chooseLanguage);
  return labelled("lang", { label: t.text("field.lang") }, list, t.language === "en" ? nothing : hint);
}
