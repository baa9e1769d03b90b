import { html, nothing, type TemplateResult } from "lit-html";
import type { ItemStack } from "../../generated/types.ts";
import type { Gist } from "../shared/layout.ts";
import type { Change } from "../shared/model.ts";
import { headline, warnings } from "../shared/problems.ts";
import type { TableModel } from "../shared/table-model.ts";
import { setUndoably } from "../shared/undo.ts";
import { describeLevels, pieceDetails, pieceName } from "../steps/pieces.ts";
import {
  cautions,
  costLines,
  dangerLine,
  describeKit,
  describeSetting,
  editionName,
  fallLine,
  itemsOf,
} from "./answer.ts";
import { costOf } from "./cost.ts";
import { stackIcon } from "./icons.ts";
import type { KitSession } from "./types.ts";

function adapting(session: KitSession): unknown {
  const { t, screen } = session;
  if (screen.lackingItems.length === 0) return nothing;
  const adapt = (): void => setUndoably(session, screen.adapting as Change<"kit">[]);
  return html`<p class="buttons"><button type="button" @click=${adapt}>${t.text("adapt")}</button></p>`;
}

export function resultPanel(session: KitSession): TemplateResult {
  const [figure, words, detail] = costLines(session);
  const setting = describeSetting(session).join(" · ");
  const figures =
    (): TemplateResult => html`<p class="figure-line"><b class="big">${figure}</b><span>${words}</span></p>
    <p class="hint outcome">${detail}</p>
    <p class="verdict ${session.screen.killers.length > 0 ? "dead" : ""}">${dangerLine(session)}</p>
    ${session.value("view") === "full" ? nothing : html`<p class="hint outcome">${fallLine(session)}</p>`}
    <p class="subject"><span class="items">${itemsOf(session).map(stackIcon)}</span><span class="tag">${editionName(session)}</span></p>
    ${setting ? html`<p class="subject"><small>${setting}</small></p>` : nothing}${warnings(cautions(session))}`;
  return html`<div class="panel" part="result">${headline(session, figures)}${adapting(session)}</div>`;
}

/** For a view that has no slots to tap. */
export function itemList(session: KitSession): TemplateResult {
  const line = (stack: ItemStack): TemplateResult =>
    html`<li class="line">${stackIcon(stack)}<span>${pieceName(session, stack)}<small>${pieceDetails(session, stack).join(", ")}</small></span></li>`;
  return html`<ul class="lines">${itemsOf(session).map(line)}</ul>`;
}

export function costTable(session: KitSession): TableModel {
  const { t, screen } = session;
  const found = costOf(session);
  return {
    id: "kit",
    caption: describeKit(session),
    columns: [
      { label: t.text("field.item") },
      { label: t.text("column.enchantments"), words: true },
      { label: t.text("cost") },
      { label: t.text("pointsColumn") },
    ],
    cards: true,
    rows: (language) => {
      const figures = (cost: { levels: number; points: number } | undefined): string[] =>
        cost ? [language.number(cost.levels), language.number(cost.points)] : ["–", "–"];
      const rows = screen.slots.flatMap(({ stack }, slot) => {
        const made = found?.cost.items[found.links.findIndex(([of]) => of === slot)];
        const levels = describeLevels(session, stack?.enchantments).join(", ");
        const cells = stack && [pieceName(session, stack), levels, ...figures(made?.obstacle ? undefined : made)];
        return cells ? { cells, icon: stackIcon(stack) } : [];
      });
      return [...rows, { cells: [language.text("total"), "", ...figures(found?.cost)] }];
    },
  };
}

export function gist(session: KitSession): Gist {
  const [figure, verdict] = costLines(session);
  return { figure, verdict };
}
