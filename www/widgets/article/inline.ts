import { html, nothing, render, type TemplateResult } from "lit-html";
import type { Sheet, Tool } from "../../generated/types.ts";
import { adoptStyles, dropStyles } from "../../loader/adopt-styles.ts";
import type { ArticleView } from "../shared/calculator.ts";
import type { Session } from "../shared/session.ts";
import { doubtLines, UNHEEDED_MARK, unheededLines } from "./cautions.ts";
import styles from "./inline.css";
import { Popup } from "./popup.ts";
import type { Source } from "./source.ts";
import { estimateLegend, figureText, inputsInWords, inputsLine, noteText, reasonText, showName } from "./words.ts";

export function inlineView<T extends Tool>(source: Source<T>, session: Session<T>, sheet: Sheet): ArticleView {
  const { t } = session;
  const { figure: found = null, notes = [], reason } = sheet.cells[0] ?? {};
  const [unheeded, doubts] = [unheededLines(session, sheet.unheeded), doubtLines(session)];
  const name = showName(session);
  const figure = figureText(t, session.value("show"), found) + (unheeded.length > 0 ? UNHEEDED_MARK : "");
  const [setting, page] = [inputsLine(session, sheet), session.link(session.model.tool)];
  const remarks = (): string[] =>
    [
      // A calculator's own remarks may include a figure's notes.
      ...new Set([...notes.map((note) => noteText(t, note)), ...(source.remarks?.(session) ?? [])]),
      source.assumptions?.(session) ?? "",
      estimateLegend(t, sheet),
    ].filter(Boolean);
  const box = (): TemplateResult =>
    html`<div class="popup" id="inputs" popover="manual" tabindex="-1" role="group" aria-label=${name} lang=${t.language} dir=${t.direction}>
      <p class="lead">${name} <b>${figure}</b></p>
      ${[...unheeded.map((line) => `${UNHEEDED_MARK} ${line}`), ...doubts].map((line) => html`<p class="caution">${line}</p>`)}
      <dl>${inputsInWords(session, sheet).map(([label, value]) => html`<dt>${label}</dt><dd>${value}</dd>`)}</dl>
      ${remarks().map((remark) => html`<p class="remark">${remark}</p>`)}
      ${page ? html`<a href=${page} target="_blank" rel="noopener">${t.text("openFull")}</a>` : nothing}</div>`;
  // No space may stand between its elements, as it would show in the sentence.
  const whole = (popup: Popup): TemplateResult =>
    html`<span @pointerenter=${popup.pointerEntered} @pointerleave=${popup.pointerLeft} @focusout=${popup.focusLeft}
      @focusin=${popup.open}><span class="figure-in-text" part="result" role="button" tabindex="0" aria-expanded=${popup.isOpen}
      aria-describedby=${popup.isOpen ? "inputs" : nothing} @click=${popup.open} @keydown=${popup.keyPressed}
      >${figure}</span>${popup.isOpen ? box() : nothing}</span>`;
  let popup: Popup | undefined;
  return {
    isValid: true,
    figure,
    summary: `${setting} · ${name}: ${figure}`,
    cautions: [...unheeded, ...doubts, ...(reason ? [reasonText(t, reason)] : [])],
    table: { id: "figure", caption: name, setting, columns: [{ label: name }], rows: () => [{ cells: [figure] }] },
    draw: (root, holder) => {
      const shownPopup: Popup = popup ?? new Popup(root, () => render(whole(shownPopup), holder));
      popup = shownPopup;
      adoptStyles(root, styles);
      render(whole(shownPopup), holder);
    },
    remove: (root) => {
      popup?.close();
      dropStyles(root, styles);
    },
  };
}
