import { html, nothing, type TemplateResult } from "lit-html";
import type { Screen } from "./calculator.ts";
import { copyButton } from "./copy-button.ts";
import { control } from "./fields.ts";
import { unreportedProblems } from "./problems.ts";
import type { Session } from "./session.ts";

/** A whole widget in its chosen view. */
export function shell<S extends Screen>(session: Session<S>): TemplateResult {
  const { calculator, t } = session;
  const view = session.value("view");
  session.reported.clear();
  // The body comes first: drawing it marks the errors that have a field to stand beside.
  const body =
    view === "full" ? calculator.full(session) : view === "table" ? calculator.tableView(session) : compact(session);
  return html`<div class="root ${view}" lang=${t.language} dir=${t.direction}>
    ${unreportedProblems(session)}${body}${links(session, view === "full")}
    <p class="announcer unseen" role="status"></p>
  </div>`;
}

function compact<S extends Screen>(session: Session<S>): TemplateResult {
  const chosen = session.value("inputs");
  const names = chosen ? chosen.split(",") : session.calculator.usualInputs(session);
  return html`${session.calculator.result(session)}
    <div class="fields">${names.filter((name) => session.has(name)).map((name) => control(session, name))}</div>`;
}

function links<S extends Screen>(session: Session<S>, isFull: boolean): TemplateResult | typeof nothing {
  const { t, calculator, around } = session;
  const page = session.link(calculator.tool);
  if (page === undefined) return nothing;
  const open = around.onSite ? nothing : html`<a href=${page} target="_blank" rel="noopener">${t.text("openFull")}</a>`;
  const share = html`${copyButton(session, "link", t.text("copyLink"), () => page)}
    <a class="button" href=${session.link("embed", { tool: calculator.tool })} target=${around.onSite ? nothing : "_blank"}
      >${t.text("embed")}</a>`;
  return html`<div class="links">${open}${isFull ? share : nothing}</div>`;
}
