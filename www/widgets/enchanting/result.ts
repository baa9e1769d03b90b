import { html, nothing, type TemplateResult } from "lit-html";
import { enchantingIcon } from "../../art/enchanting.ts";
import { editionTag } from "../shared/edition-picker.ts";
import type { Gist } from "../shared/layout.ts";
import { defaultsWarning, headline, warnings } from "../shared/problems.ts";
import type { Picture } from "../shared/table-model.ts";
import { answerOf, cautions, subjectOf } from "./answer.ts";
import type { EnchantingSession } from "./types.ts";
import { button, smallerWish } from "./ways.ts";

/** What would lift a hindrance, in one tap. */
function remedy(session: EnchantingSession): unknown {
  const { t, screen } = session;
  const offer = (drawn: TemplateResult): TemplateResult => html`<p class="buttons">${drawn}</p>`;
  switch (screen.advice ? screen.advice.hindrance : screen.hindrance) {
    case "enchanted":
      return offer(button(session, t.text("grind"), [["item", session.value("item")]]));
    case "refused_item":
      return screen.advice ? nothing : offer(button(session, t.text("useABook"), [["item", "book"]]));
    case "level_not_shown":
      return offer(
        button(session, t.text("anySetting"), [
          ["bookshelves", ""],
          ["slot", ""],
          ...(screen.advice ? [["level", ""] as const] : []),
        ]),
      );
    default:
      return smallerWish(session);
  }
}

export function resultPanel(session: EnchantingSession): TemplateResult {
  const figures = (): TemplateResult => {
    const [{ figure, words, verdict, isBad, details }, { icon, name, asked }] = [answerOf(session), subjectOf(session)];
    return html`${figure ? html`<p class="figure-line"><b class="big">${figure}</b><span>${words}</span></p>` : nothing}
      <p class="verdict ${isBad ? "dead" : ""}">${verdict}</p>${details.filter(Boolean).map((detail) => html`<p class="hint">${detail}</p>`)}${remedy(session)}
      <p class="subject">${enchantingIcon(icon)}<b>${name}</b><span class="tag">${editionTag(session, null)}</span></p>
      ${asked ? html`<p class="subject"><small>${asked}</small></p>` : nothing}${warnings(cautions(session))}`;
  };
  return html`<div class="panel" part="result">${headline(session, figures)}</div>`;
}

export function resultPicture(session: EnchantingSession): Picture {
  const draw: Picture["draw"] = (painters) => {
    const [{ figure = "", words = "", ...answer }, { icon, name, asked }] = [answerOf(session), subjectOf(session)];
    const card = {
      ...answer,
      icons: [enchantingIcon(icon)],
      title: name,
      setting: asked,
      figure: `${figure} ${words}`.trim(),
      warnings: [...cautions(session), defaultsWarning(session)],
      edition: editionTag(session, null),
    };
    return painters.resultPicture(card, session.t);
  };
  return { id: "enchanting", draw };
}

export function gist(session: EnchantingSession): Gist {
  const { figure = "", words = "", verdict, isBad } = answerOf(session);
  return { figure, verdict: figure ? words : verdict, look: isBad ? "dead" : "" };
}
