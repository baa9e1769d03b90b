// A Minecraft calculator's result, as a picture.

import { svg, type TemplateResult } from "lit-html";
import type { Translator } from "../locales/translator.ts";
import { Column, MARGIN } from "./column.ts";

const [WHITE, PALE, VIOLET, RULE] = ["#f3f6fa", "#b4c0d0", "#c9a8ff", "#33425a"];
const [GREEN, RED, AMBER] = ["#7ee8a8", "#ff9a9a", "#ffd479"];

export interface Pictured {
  /** Over its name. */
  label?: string;
  icon: unknown;
  name: string;
  detail: string;
}

/** A list of things, two to a line. */
export interface Group {
  title?: string;
  things: Pictured[];
}

/** All that a Minecraft calculator's result says. */
export interface ResultCard {
  icons: unknown[];
  title: string;
  setting: string;
  figure: string;
  /** Drawn under the figure, each a line of its own. */
  bars?: unknown[];
  verdict: string;
  isBad?: boolean;
  isUnsure?: boolean;
  details: string[];
  groups?: Group[];
  warnings: string[];
  edition: string;
}

function setThing(cell: Column, { label = "", icon, name, detail }: Pictured): void {
  const top = cell.top + 2;
  const line = (text: string, size: number, fill: string, weight: number): void => {
    cell.write(text, size, fill, weight, 44);
    cell.top -= 6;
  };
  cell.parts.push(svg`<svg x=${MARGIN} y=${top} width="36" height="36" color=${WHITE}>${icon}</svg>`);
  line(label, 12, PALE, 400);
  line(name, 15, WHITE, 700);
  line(detail, 13, VIOLET, 400);
  cell.top = Math.max(cell.top, top + 36) + 8;
}

function setGroup(page: Column, { title = "", things }: Group): void {
  page.rule(RULE);
  page.write(title, 16, WHITE, 700);
  for (let place = 0; place < things.length; place += 2)
    page.beside([things[place], things[place + 1]].map((thing) => (cell) => thing && setThing(cell, thing)));
}

export function resultPicture(card: ResultCard, t: Translator, maker: string): TemplateResult {
  const page = new Column(t, 560);
  const icons = card.icons.filter(Boolean);
  for (const [place, icon] of icons.entries())
    page.parts.push(
      svg`<svg x=${MARGIN + 46 * place} y=${page.top} width="40" height="40" color=${WHITE}>${icon}</svg>`,
    );
  if (icons.length > 0) page.top += 50;
  page.write(card.title, 20, WHITE, 700);
  page.write(card.setting, 15, PALE);
  page.write(card.figure, 36, WHITE, 800);
  for (const bar of card.bars ?? []) {
    page.parts.push(svg`<svg x=${MARGIN} y=${page.top - 6} font-size="18">${bar}</svg>`);
    page.top += 28;
  }
  page.write(card.verdict, 20, card.isBad ? RED : card.isUnsure ? AMBER : GREEN, 700);
  for (const detail of card.details.filter(Boolean)) page.write(detail, 15, PALE);
  for (const group of card.groups ?? []) if (group.things.length > 0) setGroup(page, group);
  for (const warning of card.warnings.filter(Boolean)) page.write(warning, 14, AMBER);
  page.rule(RULE);
  page.write(`${card.edition} · ${maker}`, 13, "#6fe3cf", 700);
  return page.picture(
    card.title,
    (height) => svg`<rect width=${page.width} height=${height} rx="16" fill="#141c2a" />`,
  );
}
