// All art is our own, on a grid of 16. Looks are attributes, so that a drawing serves in a saved picture too.

import { html, nothing, svg, type TemplateResult } from "lit-html";

export type Layer = [fill: string, path: string];

/** Outlined shapes, and marks on top of them. A tool is drawn upright and then leans. */
export function drawing(shapes: Layer[], marks: Layer[] = [], leans = false): TemplateResult {
  const paths = (layers: Layer[]): unknown => layers.map(([fill, path]) => svg`<path d=${path} fill=${fill} />`);
  return html`<svg class="icon" viewBox="0 0 16 16" aria-hidden="true"><g transform=${leans ? "rotate(45 8 8)" : nothing}><g
    stroke="currentColor" stroke-opacity=".65" stroke-width=".6" stroke-linejoin="round">${paths(shapes)}</g>${paths(marks)}</g></svg>`;
}

/** A line drawing in the text's colour. */
export function sign(path: string): TemplateResult {
  return html`<svg class="sign" viewBox="0 0 16 16" aria-hidden="true"><path d=${path} /></svg>`;
}
