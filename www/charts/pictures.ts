// Charts and results as files that stand alone, with no style sheet and no web font.

import { svg, type TemplateResult } from "lit-html";
import type { Translator } from "../locales/translator.ts";
import { Column, MARGIN } from "./column.ts";
import { type Chart, plot, swatch } from "./plot.ts";
import { type ResultCard, resultPicture } from "./result-picture.ts";

function chartPicture(chart: Chart, t: Translator, maker: string): TemplateResult {
  const page = new Column(t, 720);
  page.write(chart.title, 18, "#1a2230", 700);
  if (chart.setting) page.write(chart.setting, 13, "#5a6575");
  for (const [place, line] of chart.lines.length > 1 ? chart.lines.entries() : []) {
    page.parts.push(svg`<g transform="translate(${MARGIN} ${page.top})">${swatch(line, place)}
      <text x="32" y="10" font-size="13" fill="#1a2230">${line.label}</text></g>`);
    page.top += 20;
  }
  page.parts.push(
    svg`<svg x="72" y=${page.top + 28} width="610" height="280" overflow="visible">${plot(chart, t)}</svg>`,
  );
  page.top += 354;
  page.write(maker, 11, "#5a6575");
  return page.picture(chart.title, (height) => svg`<rect width=${page.width} height=${height} fill="#fff" />`);
}

/** All that the corrected card says, for the page and for its picture. */
export interface CardText {
  title: string;
  setting: string;
  figure: string;
  sentence: string;
  /** Why the figure is a bound or a range, if it is. */
  caveat: string;
  difference: string;
  gauge: { yours: number; reference: number; labels: [string, string] };
}

function cardPicture(card: CardText, t: Translator, maker: string): TemplateResult {
  const page = new Column(t, 440);
  const [cyan, yellow, pale] = ["#5ef2ff", "#fcee0a", "#c4d3dc"];
  page.write(`${card.title} · ${card.setting}`, 13, cyan, 700);
  page.write(card.figure, 52, yellow, 800);
  page.top -= 12;
  page.write(card.sentence, 16, "#f0f6f8");
  page.write(card.caveat, 14, "#ffc061", 700);
  const track = page.width - 2 * MARGIN;
  const mirror = t.direction === "rtl" ? `translate(${page.width} 0) scale(-1 1)` : "";
  page.parts.push(svg`<g transform="${mirror} translate(${MARGIN} ${page.top + 8})">
    <rect width=${track} height="10" fill="#22333d" /><rect width=${track * card.gauge.yours} height="10" fill=${cyan} />
    <rect x=${track * card.gauge.reference - 1} y="-4" width="3" height="18" fill="#ff6b62" /></g>`);
  page.top += 28;
  page.write(card.gauge.labels.join(" · "), 13, pale);
  page.write(card.difference, 13, pale);
  page.write(`${t.text("title")} · ${maker}`, 11, pale);
  return page.picture(
    card.sentence,
    (height) =>
      svg`<path d="M1 1H${page.width - 1}V${height - 22}l-21 21H1z" fill="#0b1218" stroke=${cyan} stroke-width="2" />`,
  );
}

/** What draws the pictures of one site. */
export interface Painters {
  Column: typeof Column;
  MARGIN: number;
  /** The name that a picture is signed with. */
  maker: string;
  chartPicture(chart: Chart, t: Translator): TemplateResult;
  cardPicture(card: CardText, t: Translator): TemplateResult;
  resultPicture(card: ResultCard, t: Translator): TemplateResult;
}

export function paintersFor(site: string | undefined): Painters {
  const maker = site ? `Armorlab · ${site.replace(/^https?:\/\/|\/$/g, "")}` : "Armorlab";
  return {
    Column,
    MARGIN,
    maker,
    chartPicture: (chart, t) => chartPicture(chart, t, maker),
    cardPicture: (card, t) => cardPicture(card, t, maker),
    resultPicture: (card, t) => resultPicture(card, t, maker),
  };
}
