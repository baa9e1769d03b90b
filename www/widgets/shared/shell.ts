import { html, nothing, type TemplateResult } from "lit-html";
import type { Tool } from "../../generated/types.ts";
import type { Calculator } from "./calculator.ts";
import { control } from "./fields.ts";
import { languagePicker } from "./language-picker.ts";
import type { Param } from "./model.ts";
import { givenProblems, unheededNote } from "./problems.ts";
import type { Session } from "./session.ts";

/** A whole widget in its chosen view. */
export function shell<T extends Tool>(calculator: Calculator<T>, session: Session<T>): TemplateResult {
  const { t } = session;
  const view = session.value("view");
  const body =
    view === "full"
      ? [calculator.full(session), calculator.placesLanguagePicker ? nothing : languagePicker(session)]
      : view === "table"
        ? calculator.tableView(session)
        : compact(calculator, session);
  return html`<div class="root ${view}" lang=${t.language} dir=${t.direction}>
    ${givenProblems(session)}${view === "full" ? nothing : unheededNote(session)}${body}${fullPageLink(session)}
    <p class="announcer unseen" role="status"></p>
  </div>`;
}

function compact<T extends Tool>(calculator: Calculator<T>, session: Session<T>): TemplateResult {
  const names = session.screen.inputs.shown as Param<T>[];
  return html`${calculator.result(session)}<div class="fields">${names.map((name) => control(session, name))}</div>`;
}

export function fullPageLink<T extends Tool>(session: Session<T>): unknown {
  const page = session.around.onSite ? undefined : session.link(session.model.tool);
  if (page === undefined) return nothing;
  return html`<div class="links"><a href=${page} target="_blank" rel="noopener">${session.t.text("openFull")}</a></div>`;
}
