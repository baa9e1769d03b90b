import { html, nothing, type TemplateResult } from "lit-html";
import type { Calculator } from "../shared/calculator.ts";
import { choiceField } from "../shared/choices.ts";
import { exportMenu } from "../shared/export-menu.ts";
import { control } from "../shared/fields.ts";
import { layout, pageButtons } from "../shared/layout.ts";
import { unlessBlocked } from "../shared/problems.ts";
import { isOpen, lazily, type Section, section } from "../shared/section.ts";
import { bareTable, table } from "../shared/table.ts";
import { starter } from "../shared/widget.ts";
import { headlineOdds, summary } from "./answer.ts";
import { oneIn } from "./describe.ts";
import { itemCard, offerCard, tradeCard, wishCard } from "./inputs.ts";
import { CHART_CODE } from "./lazy.ts";
import { model } from "./model.ts";
import { gist, resultPanel, resultPicture } from "./result.ts";
import { effortTable, mainTable } from "./tables.ts";
import type { EnchantingSession } from "./types.ts";
import { waysCard } from "./ways.ts";

const SETTING_PARAMS = ["bookshelves", "slot", "level"] as const;

const SETTING: Section<"enchanting"> = {
  id: "setting",
  title: "section.setting",
  owns: ({ screen }) => (screen.advice ? [...SETTING_PARAMS] : []),
  draw: (session) =>
    html`<div class="fields">${SETTING_PARAMS.map((name) => control(session, name))}</div>${lazily(session, CHART_CODE, ({ charts }) => charts(session))}`,
};

const EACH: Section<"enchanting"> = { id: "each", title: "section.each", owns: () => [], draw: tableView };

function tableView(session: EnchantingSession): TemplateResult {
  const main = mainTable(session);
  return main ? html`${unlessBlocked(session, () => table(session, main))}` : resultPanel(session);
}

function effortCard(session: EnchantingSession): unknown {
  const { t } = session;
  const [odds, effort] = [headlineOdds(session), effortTable(session)];
  if (!odds || session.isBlocked) return nothing;
  const onlyThese =
    odds.shown < 1 ? `${t.text("shownSoOften", { odds: oneIn(t, odds.shown) })} ${t.text("effort.onlyThese")}` : "";
  return html`<div class="card stack"><div class="figure"><p class="title">${effort.caption}</p>${bareTable(t, effort, false)}
    <p class="hint">${t.text("effort.note", { level: odds.levels[1], count: odds.slot })} ${onlyThese}</p>
    <div class="tools">${exportMenu(session, effort)}</div></div></div>`;
}

function librarianNotes({ t, screen }: EnchantingSession): unknown {
  if (!screen.librarian) return nothing;
  const { bookChances, hasLecterns } = screen.librarian.odds;
  const notes = [
    t.text(hasLecterns ? "reroll.lectern" : "reroll.villager"),
    t.text("bookChances", { list: bookChances.map((chance) => t.percent(chance, 0)).join(" · ") }),
  ];
  return notes.map((note) => html`<p class="hint">${note}</p>`);
}

function full(session: EnchantingSession): TemplateResult {
  const { advice, offer, librarian } = session.screen;
  const inputs = librarian
    ? tradeCard(session)
    : html`${itemCard(session)}${advice ? nothing : offerCard(session)}${wishCard(session)}`;
  const details = advice
    ? html`${effortCard(session)}${waysCard(session)}`
    : (offer || librarian?.way.finds.length === 0) && !session.isBlocked
      ? html`<div class="card stack">${tableView(session)}${librarianNotes(session)}</div>`
      : nothing;
  const parts = layout(session, {
    result: resultPanel(session),
    gist: () => gist(session),
    picture: resultPicture(session),
    inputs: html`${inputs}${pageButtons(session)}`,
    details,
  });
  return html`<div class="wrapping">${choiceField(session, "question", { quiet: true })}</div>${parts}${advice && advice.hindrance !== "unknown_odds" ? html`${section(session, SETTING)}${offer ? section(session, EACH) : nothing}` : nothing}`;
}

export const calculator: Calculator<"enchanting"> = {
  model,
  article: () => import("./article.ts"),
  sections: [SETTING, EACH],
  full,
  result: resultPanel,
  tableView,
  staticTable: (session) =>
    (session.screen.advice && session.value("view") !== "table" ? undefined : mainTable(session)) ??
    effortTable(session),
  summary,
  react: (session) => {
    if (session.value("view") === "full" && session.screen.advice && isOpen(session, SETTING)) session.load(CHART_CODE);
  },
};

export const start = starter(calculator);
