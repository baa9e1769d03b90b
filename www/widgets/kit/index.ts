import { html, type TemplateResult } from "lit-html";
import { sign } from "../../art/drawing.ts";
import { SIGNS } from "../../art/signs.ts";
import type { Calculator } from "../shared/calculator.ts";
import { control } from "../shared/fields.ts";
import { lazy } from "../shared/kept.ts";
import { layout, pageButtons } from "../shared/layout.ts";
import { unlessBlocked } from "../shared/problems.ts";
import { isOpen, lazily, type Section, section } from "../shared/section.ts";
import { isInSight } from "../shared/sight.ts";
import type { Picture } from "../shared/table-model.ts";
import { starter } from "../shared/widget.ts";
import { OF_THE_PLAYER, summary } from "./answer.ts";
import { costOf } from "./cost.ts";
import { inventoryCard } from "./inventory.ts";
import { later, PASTE_CODE, SECTION_CODE } from "./lazy.ts";
import { model } from "./model.ts";
import { making, report } from "./report.ts";
import { costTable, gist, itemList, resultPanel } from "./result.ts";
import type { KitSession } from "./types.ts";

const TABLE_CODE = lazy(() => import("./sections/table-view.ts"));

const PASTE: Section<"kit"> = {
  id: "paste",
  title: "section.paste",
  picture: sign(SIGNS.paste),
  owns: () => [],
  draw: (session) => lazily(session, PASTE_CODE, ({ pasteBox }) => pasteBox(session)),
};

const BOOKS: Section<"kit"> = {
  id: "books",
  title: "field.books",
  picture: sign(SIGNS.book),
  // A chest of books would push the report far down, so it starts closed.
  owns: () => [],
  settings: ({ t, screen }) =>
    screen.books.length > 0 ? [t.text("holdingBooks", { count: screen.books.length })] : [],
  draw: (session) => later(session, "books"),
};

const PLAYER: Section<"kit"> = {
  id: "player",
  title: "section.player",
  picture: sign(SIGNS.survive),
  owns: () => [...OF_THE_PLAYER],
  draw: (session) => html`<div class="fields">${OF_THE_PLAYER.map((name) => control(session, name))}</div>`,
};

const COMMANDS: Section<"kit"> = {
  id: "commands",
  title: "section.give",
  picture: sign(SIGNS.check),
  owns: () => [],
  draw: (session) => later(session, "commands"),
};

const CHECK: Section<"kit"> = {
  id: "check",
  title: "section.check",
  picture: sign(SIGNS.threat),
  owns: () => ["check"],
  draw: (session) => later(session, "check"),
};

function full(session: KitSession): TemplateResult {
  const draw: Picture["draw"] = async (painters) => (await SECTION_CODE.load()).picture(session, painters);
  const parts = layout(session, {
    result: resultPanel(session),
    gist: () => gist(session),
    picture: { id: "kit", draw },
    inputs: html`${inventoryCard(session)}${pageButtons(session)}${[PASTE, BOOKS, PLAYER].map((part) => section(session, part))}`,
    details: report(session),
    last: making(session),
  });
  return html`${parts}${[COMMANDS, CHECK].map((part) => section(session, part))}`;
}

function react(session: KitSession): void {
  const view = session.value("view");
  if (view === "table") session.load(TABLE_CODE);
  if (!session.screen.cost) session.loaded(SECTION_CODE)?.followCost(session);
  if (view !== "full") return;
  if (isOpen(session, PASTE)) session.load(PASTE_CODE);
  // The fights and the lifetimes are heavy, so they come once the rest is on screen.
  const isWanted = isInSight(session, "whole") || [BOOKS, COMMANDS, CHECK].some((part) => isOpen(session, part));
  if (isWanted) session.load(SECTION_CODE);
  if (!session.isBlocked) session.loaded(SECTION_CODE)?.followBosses(session);
}

export const calculator: Calculator<"kit"> = {
  model,
  article: () => import("./article.ts"),
  sections: [PASTE, BOOKS, PLAYER, COMMANDS, CHECK],
  full,
  result: (session) => html`${resultPanel(session)}${itemList(session)}`,
  tableView: (session) =>
    html`${unlessBlocked(session, () => lazily(session, TABLE_CODE, ({ table }) => table(session, costTable(session))))}`,
  staticTable: costTable,
  summary,
  essential: ({ screen }) => (screen.cost ? undefined : SECTION_CODE),
  isPending: (session) => !costOf(session),
  react,
};

export const start = starter(calculator);
