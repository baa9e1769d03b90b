import { html, nothing, type TemplateResult } from "lit-html";
import type { Calculator } from "../shared/calculator.ts";
import { choiceField } from "../shared/choices.ts";
import { namedOptions } from "../shared/fields.ts";
import { itemPicker, KINDS_OF_GEAR } from "../shared/item-picker.ts";
import { lazy } from "../shared/kept.ts";
import { layout, pageButtons } from "../shared/layout.ts";
import { unlessBlocked } from "../shared/problems.ts";
import { isOpen, lazily, type Section, section } from "../shared/section.ts";
import type { Picture } from "../shared/table-model.ts";
import { starter } from "../shared/widget.ts";
import { describeSettings } from "../shared/words.ts";
import { BOOK } from "../steps/pieces.ts";
import { summary } from "./answer.ts";
import { describeHeld, describeServer } from "./describe.ts";
import { SEARCH_CODE } from "./lazy.ts";
import { model } from "./model.ts";
import { alternatives, gist, resultPanel } from "./result.ts";
import { isLongSearch, searchOf } from "./search.ts";
import { stepsCard } from "./steps.ts";
import { stepsOf, stepsTable } from "./steps-table.ts";
import type { AnvilSession } from "./types.ts";
import { wantedCard } from "./wanted.ts";

const EDITORS_CODE = lazy(() => import("./sections/editors.ts"));
const TABLE_CODE = lazy(() => import("./sections/table-view.ts"));
const FLAGS = ["held-only", "use-all"] as const;
const AIMS = ["levels", "new_books", "points", "penalty"];

const HELD: Section<"anvil"> = {
  id: "held",
  title: "section.held",
  owns: () => ["own", "penalty", "damage", "pieces", ...FLAGS],
  settings: (session) => [...describeHeld(session), ...describeSettings(session, FLAGS)],
  draw: (session) => lazily(session, EDITORS_CODE, ({ held }) => held(session, FLAGS)),
};

const SERVER: Section<"anvil"> = {
  id: "server",
  title: "section.server",
  owns: () => ["limit", "highest", "ignore-conflicts"],
  settings: describeServer,
  draw: (session) => lazily(session, EDITORS_CODE, ({ server }) => server(session)),
};

function isSingleUse(session: AnvilSession): boolean {
  return session.value("question") === "use";
}

function aimCard(session: AnvilSession): TemplateResult {
  const aims = choiceField(session, "minimize", { quiet: true, choices: namedOptions(session.t, "aim", AIMS) });
  return html`<div class="card stack aims wrapping">${aims}${alternatives(session)}</div>`;
}

function full(session: AnvilSession): TemplateResult {
  const { t } = session;
  const draw: Picture["draw"] = async (painters) =>
    (await import("./sections/picture.ts")).resultPicture(session, painters);
  const asked = isSingleUse(session)
    ? lazily(session, EDITORS_CODE, ({ singleUse }) => singleUse(session))
    : html`${wantedCard(session)}${section(session, HELD)}`;
  const kinds = [...KINDS_OF_GEAR.filter((kind) => kind !== "shield"), BOOK];
  const parts = layout(session, {
    result: resultPanel(session),
    gist: () => gist(session),
    picture: { id: "anvil", draw },
    inputs: html`<div class="card stack">${itemPicker(session, "item", kinds, { title: t.text("whichItem") })}</div>${asked}`,
    details: html`${stepsCard(session)}${isSingleUse(session) ? nothing : aimCard(session)}`,
    last: html`${pageButtons(session)}${section(session, SERVER)}`,
  });
  return html`<div class="questions wrapping">${choiceField(session, "question", { quiet: true })}</div>${parts}`;
}

function tableView(session: AnvilSession): TemplateResult {
  if (stepsOf(session).length === 0) return resultPanel(session);
  return html`${unlessBlocked(session, () => lazily(session, TABLE_CODE, ({ table }) => table(session, stepsTable(session))))}`;
}

export const calculator: Calculator<"anvil"> = {
  model,
  article: () => import("./article.ts"),
  sections: [HELD, SERVER],
  full,
  result: (session) => html`${resultPanel(session)}${stepsCard(session)}`,
  tableView,
  staticTable: stepsTable,
  summary,
  essential: (session) => (searchOf(session).state === "running" ? SEARCH_CODE : undefined),
  isPending: (session) => searchOf(session).state === "running",
  react: (session) => {
    const isFull = session.value("view") === "full";
    // Only the full view shows the other aims.
    if (isLongSearch(session) && (isFull || !session.screen.search?.plan)) {
      session.load(SEARCH_CODE);
      session.loaded(SEARCH_CODE)?.followSearch(session);
    }
    if (session.value("view") === "table") session.load(TABLE_CODE);
    if (isFull && (isSingleUse(session) || isOpen(session, HELD) || isOpen(session, SERVER)))
      session.load(EDITORS_CODE);
  },
};

export const start = starter(calculator);
