import { html, nothing, type TemplateResult } from "lit-html";
import { saveFile } from "../../charts/save.ts";
import type { Format, Table, Tool } from "../../generated/types.ts";
import type { Translator } from "../../locales/translator.ts";
import { copyButton } from "./copy-button.ts";
import { type Exporter, loadExporter } from "./exporter.ts";
import type { Kept } from "./kept.ts";
import type { Session } from "./session.ts";
import { pictureButtons } from "./share.ts";
import { type Picture, plainTable, type TableModel } from "./table-model.ts";

const FORMATS: Record<Format, [label: string, extension: string]> = {
  wikitext: ["Wikitext", "wiki.txt"],
  markdown: ["Markdown", "md"],
  html: ["HTML", "html"],
  csv: ["CSV", "csv"],
};
/** Without it, spreadsheets read accents in a legacy encoding. */
const BYTE_ORDER_MARK = "\ufeff";

const CHOSEN_FORMATS: Kept<Record<string, Format>> = { initial: {} };

/** The table with each number in a column of its own, and no dash for a figure that does not exist. */
function sheet(model: TableModel, t: Translator, caveat: string | undefined): Table {
  const columns = model.columns.flatMap((column) => column.split?.map((label) => ({ label })) ?? column);
  if (caveat) columns[0] = { label: `${columns[0]?.label} · ${caveat}` };
  const rows: TableModel["rows"] = (language) =>
    model.rows(language).map(({ cells }) => ({
      cells: cells.flatMap((cell) => (typeof cell === "string" ? (cell === "–" ? "" : cell) : cell.split)),
    }));
  return plainTable({ ...model, columns, rows }, t.forSpreadsheet());
}

function panel<T extends Tool>(
  { exportTable }: Exporter,
  session: Session<T>,
  model: TableModel,
  picture?: Picture,
): TemplateResult {
  const { t } = session;
  const { id } = model;
  const format = session.kept(CHOSEN_FORMATS)[id] ?? "wikitext";
  const types = (["png", "svg"] as const).map((type): ["png" | "svg", string] => [
    type,
    `${t.text("download")} ${type.toUpperCase()}`,
  ]);
  const formatButton = (offered: Format): TemplateResult =>
    html`<button type="button" aria-pressed=${offered === format} @click=${() => session.keep(CHOSEN_FORMATS, { [id]: offered })}>${FORMATS[offered][0]}</button>`;
  const caveat = session.model.caveat?.(t, session.screen, (name) => session.value(name));
  const text = exportTable({ ...(format === "csv" ? sheet(model, t, caveat) : plainTable(model, t)), format });
  const save = (): void =>
    saveFile(new Blob([format === "csv" ? BYTE_ORDER_MARK : "", text]), `armorlab-${id}.${FORMATS[format][1]}`);
  return html`${picture ? html`<div class="buttons">${pictureButtons(session, picture, types)}</div>` : nothing}
    <div class="buttons">${(Object.keys(FORMATS) as Format[]).map(formatButton)}</div>
    <textarea readonly rows="6" dir="ltr" aria-label="${FORMATS[format][0]}: ${model.caption}" .value=${text}></textarea>
    <div class="buttons">${copyButton(session, id, t.text("copy"), text)}
      <button type="button" @click=${save}>${t.text("download")}</button></div>`;
}

type Panel = <T extends Tool>(session: Session<T>, model: TableModel, picture?: Picture) => TemplateResult;

export async function loadPanel(): Promise<Panel> {
  const exporter = await loadExporter();
  return (session, model, picture) => panel(exporter, session, model, picture);
}
