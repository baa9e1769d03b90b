import { html, nothing, type TemplateResult } from "lit-html";
import * as painters from "../../charts/pictures.ts";
import { pictureFile, saveFile } from "../../charts/save.ts";
import type { Format } from "../../generated/types.ts";
import type { Screen } from "./calculator.ts";
import { copyButton } from "./copy-button.ts";
import { loadExporter } from "./exporter.ts";
import { lazily } from "./section.ts";
import type { Session } from "./session.ts";
import { type Picture, plainTable, type TableModel } from "./table-model.ts";

const FORMATS: Record<Format, [label: string, extension: string]> = {
  wikitext: ["Wikitext", "wiki.txt"],
  markdown: ["Markdown", "md"],
  html: ["HTML", "html"],
  csv: ["CSV", "csv"],
};
/** Without it, spreadsheets read accents in a legacy encoding. */
const BYTE_ORDER_MARK = "\ufeff";

export function exportPanel<S extends Screen>(
  session: Session<S>,
  model: TableModel,
  picture?: Picture,
): TemplateResult {
  const { t } = session;
  const state = session.keep(`export:${model.id}`, () => ({ format: "wikitext" as Format, failed: false }));
  const { format } = state;
  const savePicture = (drawn: Picture, type: "png" | "svg"): Promise<void> =>
    pictureFile(drawn.draw(painters), type).then(
      (file) => saveFile(file, `armorlab-${drawn.id}.${type}`),
      () => session.change(state, { failed: true }),
    );
  const pictureButton = (type: "png" | "svg"): unknown =>
    picture
      ? html`<button type="button" @click=${() => savePicture(picture, type)}>${t.text("download")} ${type.toUpperCase()}</button>`
      : nothing;
  const formatButton = (own: Format): TemplateResult =>
    html`<button type="button" aria-pressed=${own === format} @click=${() => session.change(state, { format: own })}>${FORMATS[own][0]}</button>`;

  const written = lazily(session, loadExporter, "exporter", ({ exportTable }) => {
    const text = exportTable({ ...plainTable(model, format === "csv" ? t.withoutGroups() : t), format });
    const save = (): void =>
      saveFile(new Blob([format === "csv" ? BYTE_ORDER_MARK : "", text]), `armorlab-${model.id}.${FORMATS[format][1]}`);
    return html`<textarea readonly rows="6" dir="ltr" aria-label="${FORMATS[format][0]}: ${model.caption}" .value=${text}></textarea>
      <div class="buttons">${copyButton(session, model.id, t.text("copy"), () => text)}
        <button type="button" @click=${save}>${t.text("download")}</button></div>`;
  });
  return html`${picture ? html`<div class="buttons">${pictureButton("png")}${pictureButton("svg")}</div>` : nothing}
    ${state.failed ? html`<p class="problem" role="alert">${t.text("exportFailed")}</p>` : nothing}
    <div class="buttons">${(Object.keys(FORMATS) as Format[]).map(formatButton)}</div>${written}`;
}
