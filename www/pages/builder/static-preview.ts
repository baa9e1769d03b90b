// What readers get on a host that runs no script.

import { html, nothing, type TemplateResult } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import { until } from "lit-html/directives/until.js";
import type { WidgetState } from "../../events.d.ts";
import type { Table } from "../../generated/types.ts";
import type { Translator } from "../../locales/translator.ts";
import type { PictureOffer } from "../../widgets/article/chart-drawing.ts";
import type { StaticContent } from "./snippets.ts";

/** Unlike an object URL, it is freed with the element that shows it. */
function dataAddress(file: Blob): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = Object.assign(new FileReader(), { onload: () => resolve(String(reader.result)), onerror: reject });
    reader.readAsDataURL(file);
  });
}

function tableOf({ caption = "", columns = [], rows = [] }: Table): TemplateResult {
  const cell = (text: string, place: number): TemplateResult =>
    place === 0
      ? html`<th scope="row">${text}</th>`
      : html`<td class=${columns[place]?.numeric ? "numeric" : nothing}>${text}</td>`;
  // The caption stands outside the box that scrolls, so that it wraps on a phone.
  return html`<p><b>${caption}</b></p>
    <div tabindex="0" role="group" aria-label=${caption}><table>
      <thead><tr>${columns.map(({ label }) => html`<th scope="col">${label}</th>`)}</tr></thead>
      <tbody>${rows.map((cells) => html`<tr>${cells.map(cell)}</tr>`)}</tbody>
    </table></div>`;
}

export function staticPreview({ verdict, table, link }: StaticContent, language: string): TemplateResult {
  const anchor = html`<a href=${link.address} target="_blank" rel="noopener">${link.text}</a>`;
  if (!table) return anchor;
  return html`<div class="as-pasted" lang=${language} dir="auto">${verdict ? html`<p>${verdict}</p>` : nothing}${tableOf(table)}${anchor}</div>`;
}

/** The very file that the editor will upload. */
export function chartPicture(t: Translator, offer: PictureOffer, { tool, summary }: WidgetState): unknown {
  const drawn = async (): Promise<TemplateResult> => {
    const address = await dataAddress(await offer());
    return html`<img src=${address} alt=${summary} />
      <a class="save" href=${address} download="armorlab-${tool}-chart.png">${t.text("savePicture")}</a>
      <p class="hint">${t.text("builder.picture")}</p>`;
  };
  const failure = (): TemplateResult => html`<p class="problem" role="alert">${t.text("exportFailed")}</p>`;
  const loading = html`<p class="hint">${t.text("loading")}</p>`;
  return html`<div class="chart-picture">${guard([offer], () => until(drawn().catch(failure), loading))}</div>`;
}
