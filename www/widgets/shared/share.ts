import { html, nothing, type TemplateResult } from "lit-html";
import type { Tool } from "../../generated/types.ts";
import { copyButton } from "./copy-button.ts";
import type { Kept } from "./kept.ts";
import type { Session } from "./session.ts";
import type { Picture } from "./table-model.ts";

const FAILED_PICTURES: Kept<Record<string, boolean>> = { initial: {} };

/** Buttons that save a picture, each in a file type, and what went wrong if anything did. */
export function pictureButtons<T extends Tool>(
  session: Session<T>,
  picture: Picture,
  labels: [type: "png" | "svg", label: string][],
): TemplateResult {
  const id = picture.id + labels.join();
  const save = async (type: "png" | "svg"): Promise<void> => {
    const saving = import("../../charts/save.ts").then(({ savePicture }) => savePicture(picture, type));
    session.keep(FAILED_PICTURES, {
      [id]: await saving.then(
        () => false,
        () => true,
      ),
    });
  };
  return html`${labels.map(([type, label]) => html`<button type="button" @click=${() => save(type)}>${label}</button>`)}
    ${session.kept(FAILED_PICTURES)[id] ? html`<p class="problem" role="alert">${session.t.text("exportFailed")}</p>` : nothing}`;
}

/** The ways to pass a result on. They stand beside it. */
export function shareBar<T extends Tool>(session: Session<T>, picture: Picture): TemplateResult {
  const { t, model, around } = session;
  const page = session.link(model.tool);
  const links = (address: string): TemplateResult => html`${copyButton(session, "link", t.text("copyLink"), address)}
    <a class="button" href=${session.link("embed", { tool: model.tool })} target=${around.onSite ? nothing : "_blank"}>${t.text("embed")}</a>`;
  return html`<div class="buttons share">${page === undefined ? nothing : links(page)}
    ${session.isBlocked ? nothing : pictureButtons(session, picture, [["png", t.text("savePicture")]])}
    ${around.pageButtons}</div>`;
}
