// The full view of a Minecraft calculator: the answer beside the inputs, or on a phone around them.

import { html, nothing, type TemplateResult } from "lit-html";
import type { Tool } from "../../generated/types.ts";
import { editionPicker, type MinecraftSession } from "./edition-picker.ts";
import type { Kept } from "./kept.ts";
import { unlessBlocked } from "./problems.ts";
import type { Session } from "./session.ts";
import { shareButton, shareChoices } from "./share.ts";
import type { Picture } from "./table-model.ts";

/** A verdict is good, bad or in doubt. */
export type Look = "" | "dead" | "unsure";

/** A result in one line. */
export interface Gist {
  figure: string;
  verdict: string;
  look?: Look;
}

export interface Layout {
  result: TemplateResult;
  gist(): Gist;
  /** What belongs with the result, and so comes before the inputs on a phone. */
  underResult?: unknown;
  picture: Picture;
  editionHint?: string;
  inputs: unknown;
  /** On a phone they follow the inputs. */
  details: unknown;
  /** What follows the details on a phone, and the inputs elsewhere. */
  last?: unknown;
}

const PINNED: Kept<{ isOpen: boolean }> = { initial: { isOpen: false } };

/** It lies under the result, and so comes in sight as that scrolls away. A tap brings the result back over it. */
function pinnedLine<T extends Tool>(session: Session<T>, gist: () => Gist): TemplateResult {
  const { isOpen } = session.kept(PINNED);
  const words = (): TemplateResult => {
    const { figure, verdict, look = "" } = gist();
    return html`<span><b>${figure}</b> <span class=${look}>${verdict}</span></span>`;
  };
  return html`<button type="button" class="gist" aria-expanded=${isOpen} @click=${() => session.keep(PINNED, { isOpen: !isOpen })}>${unlessBlocked(session, words)}</button>`;
}

/** The site's own buttons, which fill the inputs from a saved kit and save them to one. */
export function pageButtons<T extends Tool>({ around }: Session<T>): unknown {
  return around.pageButtons ? html`<div class="buttons page-buttons">${around.pageButtons}</div>` : nothing;
}

export function layout(given: MinecraftSession, parts: Layout): TemplateResult {
  const session = given as Session<"armor">;
  const closeResult = ({ target }: Event): void => {
    const isElsewhere = !(target as Element).closest(".gist, .panel button");
    if (isElsewhere && session.kept(PINNED).isOpen) session.keep(PINNED, { isOpen: false });
  };
  return html`<div class="calculator" tabindex="-1" @click=${closeResult} @keyup=${closeResult}>
    <div class="answer">${pinnedLine(session, parts.gist)}${parts.result}${parts.underResult}
      <div class="toolbar">${editionPicker(session, parts.editionHint)}${shareButton(session)}${shareChoices(session, parts.picture)}</div>
      <div class="details stack">${parts.details}</div></div>
    <div class="inputs">${parts.inputs}</div>${parts.last ? html`<div class="last stack">${parts.last}</div>` : nothing}
  </div>`;
}
