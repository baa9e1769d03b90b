import { html, nothing, type TemplateResult } from "lit-html";
import { sign } from "../../art/drawing.ts";
import type { Tool } from "../../generated/types.ts";
import { copyButton } from "./copy-button.ts";
import type { Kept } from "./kept.ts";
import type { Session } from "./session.ts";
import type { Picture, PictureErrand } from "./table-model.ts";

const FAILED_PICTURES: Kept<Record<string, boolean>> = { initial: {} };
const SHARING: Kept<{ isOpen: boolean }> = { initial: { isOpen: false } };
const SHARE_SIGN = "M8 10V1.5M5 4.5l3-3 3 3M5 7H3v7.5h10V7h-2";

/** Buttons that pass a picture on, and what went wrong if anything did. */
export function pictureButtons<T extends Tool>(
  session: Session<T>,
  picture: Picture,
  labels: [errand: PictureErrand, label: string][],
): TemplateResult {
  const id = picture.id + labels.join();
  const run = async (errand: PictureErrand): Promise<void> => {
    const passing = import("../../charts/save.ts").then(({ passOn }) =>
      passOn(picture, errand, session.around.site.address),
    );
    session.keep(FAILED_PICTURES, {
      [id]: await passing.then(
        () => false,
        () => true,
      ),
    });
  };
  return html`${labels.map(([errand, label]) => html`<button type="button" @click=${() => run(errand)}>${label}</button>`)}
    ${session.kept(FAILED_PICTURES)[id] ? html`<p class="problem" role="alert">${session.t.text("exportFailed")}</p>` : nothing}`;
}

/** Hands the link to the system's sheet where there is one, and shows the other ways either way. */
export function shareButton<T extends Tool>(session: Session<T>): TemplateResult {
  const { isOpen } = session.kept(SHARING);
  const share = (): void => {
    const url = session.link(session.model.tool);
    // It fails if the sheet is dismissed or a frame forbids it, and the choices are there for that.
    if (url && !isOpen) navigator.share?.({ url }).catch(() => {});
    session.keep(SHARING, { isOpen: !isOpen });
  };
  return html`<button type="button" id="share" aria-expanded=${isOpen} @click=${share}>${sign(SHARE_SIGN)}${session.t.text("share")}</button>`;
}

export function shareChoices<T extends Tool>(session: Session<T>, picture: Picture): unknown {
  if (!session.kept(SHARING).isOpen) return nothing;
  const { t, model, around } = session;
  const page = session.link(model.tool);
  const errands: [PictureErrand, string][] = [["png", t.text("savePicture")]];
  if (navigator.canShare?.({ files: [new File([], "picture.png", { type: "image/png" })] }))
    errands.unshift(["send", t.text("sendPicture")]);
  return html`<div class="buttons share">${page === undefined ? nothing : copyButton(session, "link", t.text("copyLink"), page)}
    ${session.isBlocked ? nothing : pictureButtons(session, picture, errands)}
    ${page === undefined ? nothing : html`<a class="button" href=${session.link("embed", { tool: model.tool })} target=${around.onSite ? nothing : "_blank"}>${t.text("embed")}</a>`}</div>`;
}
