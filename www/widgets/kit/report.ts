// The report under the headline. Each line leads to the calculator that gives its figure.

import { html, nothing, type TemplateResult } from "lit-html";
import { sign } from "../../art/drawing.ts";
import { presetIcon } from "../../art/presets.ts";
import { SIGNS } from "../../art/signs.ts";
import { threatIcon } from "../../art/threats.ts";
import type { BossFight, Danger, ItemCost, ItemLife, Tool } from "../../generated/types.ts";
import { choiceField } from "../shared/choices.ts";
import { duration } from "../shared/duration.ts";
import { checkField } from "../shared/fields.ts";
import { pageAddress } from "../shared/links.ts";
import { fold, lazily } from "../shared/section.ts";
import { booksToGet } from "../steps/books-to-get.ts";
import { describeLevels, describeShortly, pieceName } from "../steps/pieces.ts";
import { checklist } from "../steps/plan.ts";
import { writeTicks } from "../steps/ticks.ts";
import { bossFigure, dangerFigure, itemsOf } from "./answer.ts";
import { costOf } from "./cost.ts";
import { stackIcon } from "./icons.ts";
import { SECTION_CODE } from "./lazy.ts";
import type { KitSession } from "./types.ts";

/** More killers than these are folded away. */
const MOST_LINES = 6;

type Destination = [tool: Tool, params: [string, string][], hash?: string];

interface Line {
  icon: unknown;
  name: string;
  detail?: string;
  figure: string;
  look?: "good" | "bad" | "";
  to: Destination | undefined;
}

function linkTo(
  { t, around }: KitSession,
  to: Destination | undefined,
  kind: string,
  content: unknown,
): TemplateResult {
  const site = around.site.address;
  if (!to || site === undefined) return html`<span class=${kind}>${content}</span>`;
  const address = pageAddress(site, t.language, to[0], Object.fromEntries(to[1])) + (to[2] ?? "");
  return html`<a class=${kind} href=${address} target=${around.onSite ? nothing : "_blank"}>${content}</a>`;
}

function lines(session: KitSession, all: Line[]): TemplateResult {
  const line = ({ icon, name, detail, figure, look, to }: Line): TemplateResult =>
    html`<li>${linkTo(session, to, "line", html`${icon}<span>${name}${detail ? html`<small>${detail}</small>` : nothing}</span><b class=${look || nothing}>${figure}</b>`)}</li>`;
  return html`<ul class="lines">${all.map(line)}</ul>`;
}

function dangers(session: KitSession): TemplateResult {
  const { t } = session;
  const { killers, nextWorst, inArmor, highestFall, threats } = session.screen;
  const lineOf = (danger: Danger): Line => ({
    icon: threatIcon(danger.threat) ?? sign(SIGNS.threat),
    name: t.name("threat", danger.threat),
    figure: dangerFigure(session, danger),
    look: killers.includes(danger) ? "bad" : "",
    to: ["armor", [...inArmor, ["threat", danger.threat]]],
  });
  const fall: Line = {
    icon: sign(SIGNS.fall),
    name: t.text("highestFall.line"),
    figure: highestFall === null ? "∞" : t.text("blocks", { count: highestFall }),
    to: ["armor", [...inArmor, ["height", String(highestFall ?? 100)]]],
  };
  const [first, rest] = [killers.slice(0, MOST_LINES), killers.slice(MOST_LINES)];
  const others = fold(
    session,
    { id: "killers", title: t.text("moreKillers", { count: rest.length }), look: "minor" },
    () => lines(session, rest.map(lineOf)),
  );
  const worst = [...first, ...nextWorst.slice(0, Math.max(0, MOST_LINES - first.length))];
  return html`<div class="card stack" part="dangers"><p class="title">${t.text("whatKillsMe")}</p>${choiceField(session, "difficulty", { quiet: true })}
    ${lines(session, [...worst.map(lineOf), fall])}${rest.length > 0 ? others : nothing}
    <p class="hint">${t.text("dangers.note")} ${session.around.site.address === undefined ? nothing : linkTo(session, ["armor", inArmor, "#survive"], "", t.text("allThreats", { count: threats }))}</p></div>`;
}

function bosses(session: KitSession, fights: BossFight[] | undefined): unknown {
  const { t } = session;
  const lineOf = (boss: BossFight): Line => ({
    icon: presetIcon(boss.id),
    name: t.name("preset", boss.id),
    detail: boss.weapon ? t.name("item", boss.weapon) : "",
    figure: bossFigure(session, boss),
    look: boss.outlook?.prospect === "unsure" ? "" : (boss.outlook?.prospect ?? ""),
    to: boss.link ? ["fight", boss.link] : undefined,
  });
  return fights ? lines(session, fights.map(lineOf)) : html`<p class="hint loading">${t.text("loading")}</p>`;
}

function lifetimes(session: KitSession, lives: ItemLife[]): unknown {
  const { t, screen } = session;
  const lineOf = ({ slot, link, use, damage, uses }: ItemLife): Line => {
    const stack = screen.slots[slot]?.stack ?? {};
    const what = uses === null || !use || use === "glide" ? "" : t.name("use", use);
    const inUnit = (count: number): string => (use === "glide" ? duration(t, count) : `${t.number(count, 0)}\u00a0×`);
    return {
      icon: stackIcon(stack),
      name: pieceName(session, stack),
      detail: what && damage !== null ? t.text("useOf", { use: what, damage }) : what,
      figure: uses === null ? t.text("notKnown") : inUnit(uses),
      to: uses === null ? undefined : ["durability", link],
    };
  };
  const hasThorns = screen.slots.some(({ stack }) => stack?.enchantments?.thorns);
  return html`${lines(session, lives.map(lineOf))}<p class="hint">${t.text("lives.note")} ${hasThorns ? t.text("note.thorns_wear") : ""}</p>`;
}

function itemPlan(session: KitSession, made: ItemCost, [place, link]: [number, [string, string][]]): unknown {
  const { t, screen } = session;
  const { item, steps, levels, obstacle } = made;
  const { name = "head", ticked = [] } = screen.slots[place] ?? {};
  const done = steps.filter((_, step) => ticked.includes(step + 1)).length;
  const state = obstacle ? t.text(`unmakeable.${obstacle}`) : t.text("stepsDone", { done, count: steps.length });
  const hasATwin = itemsOf(session).filter((other) => other.item === item.item).length > 1;
  const mark = hasATwin ? html`<small>${describeLevels(session, item.enchantments).join(", ")}</small>` : nothing;
  const title = html`${stackIcon(item)}<span>${pieceName(session, item)}${mark}<small>${state}</small></span>
    <b class=${done === steps.length ? "done" : nothing}>${obstacle ? "–" : `${t.number(levels)} ${t.text("levels", { count: levels })}`}</b>`;
  const tick = (numbers: number[]): void => session.set(["ticked", writeTicks(session.value("ticked"), name, numbers)]);
  return fold(session, { id: `plan-${name}`, title, look: "minor" }, () => [
    checklist(session, { steps, ticked, tick, marksNewBooks: screen.books.length > 0 }),
    session.around.site.address === undefined ? nothing : linkTo(session, ["anvil", link], "", t.text("openAnvil")),
  ]);
}

export function making(session: KitSession): unknown {
  const { t } = session;
  const found = costOf(session);
  if (session.isBlocked || !found || found.cost.items.length === 0) return nothing;
  const { cost, links } = found;
  const spare = cost.spareBooks.map((book) => describeShortly(session, book)).join("; ");
  const spent = cost.items
    .flatMap(({ steps }, place) => session.screen.slots[links[place]?.[0] ?? 0]?.ticked.map((step) => steps[step - 1]))
    .reduce((sum, step) => sum + (step?.cost ?? 0), 0);
  const hasPriorWork = itemsOf(session).some(({ penalty }) => penalty) || session.value("worked") === "true";
  return html`${cost.booksToGet.length > 0 || spare ? html`<div class="card stack" part="books">${booksToGet(session, cost.booksToGet)}${spare ? html`<p class="hint">${t.text("unusedBooks", { list: spare })}</p>` : nothing}</div>` : nothing}
    <div class="card stack" part="steps"><p class="title">${t.text("atTheAnvil")} <small>${session.value("worked") === "true" ? nothing : t.text("fromNew")}</small></p>
    ${hasPriorWork ? checkField(session, "worked") : nothing}
    <div class="plans">${cost.items.map((made, place) => itemPlan(session, made, links[place] ?? [0, []]))}</div>
    ${spent > 0 ? html`<p class="title">${t.text("levelsLeft", { count: cost.levels - spent })}</p>` : nothing}</div>`;
}

export function report(session: KitSession): unknown {
  const { t } = session;
  if (session.isBlocked) return nothing;
  const hasLives = session.screen.slots.some(({ durability }) => durability > 0);
  return html`${dangers(session)}
    <div class="card stack" part="bosses"><p class="title">${t.text("bosses")}</p>
      ${lazily(session, SECTION_CODE, ({ bossFights }) => bosses(session, bossFights(session)))}<p class="hint">${t.text("bosses.note")}</p></div>
    ${hasLives ? html`<div class="card stack" part="lifetimes"><p class="title">${t.text("lives")}</p>${lazily(session, SECTION_CODE, ({ itemLives }) => lifetimes(session, itemLives(session)))}</div>` : nothing}`;
}
