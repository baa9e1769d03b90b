// Charts and results as files that stand alone, with no style sheet and no web font.

import { html, type SVGTemplateResult, svg, type TemplateResult } from "lit-html";
import type { Translator } from "../locales/translator.ts";
import { type Chart, plot, swatch } from "./plot.ts";

const FONT = "system-ui, 'Segoe UI', Roboto, 'Noto Sans', sans-serif";
export const MARGIN = 24;

/** Thai, Japanese and Chinese have no spaces to break at. Firefox before 125 knows no words in them, only letters. */
function wordsOf(text: string, language: string): Iterable<{ segment: string; isWordLike?: boolean }> {
  if (Intl.Segmenter) return new Intl.Segmenter(language, { granularity: "word" }).segment(text);
  const pieces = text.match(
    /[\p{sc=Thai}\p{sc=Han}\p{sc=Hira}\p{sc=Kana}]\p{M}*|[^\s\p{sc=Thai}\p{sc=Han}\p{sc=Hira}\p{sc=Kana}]+|\s+/gu,
  );
  return (pieces ?? []).map((segment) => ({ segment, isWordLike: /^[\p{L}\p{N}]/u.test(segment) }));
}

/** Sets text down a page, from the side on which its language starts. */
export class Column {
  readonly parts: SVGTemplateResult[] = [];
  top = MARGIN;

  constructor(
    private readonly t: Translator,
    readonly width: number,
  ) {}

  write(text: string, size: number, fill: string, weight = 400, indent = 0): void {
    const x = this.t.direction === "rtl" ? this.width - MARGIN - indent : MARGIN + indent;
    for (const line of this.wrap(text, `${weight} ${size}px ${FONT}`, this.width - 2 * MARGIN - indent)) {
      this.parts.push(svg`<text x=${x} y=${this.top + size} font-size=${size} font-weight=${weight} fill=${fill}
        direction=${this.t.direction}>${line}</text>`);
      this.top += Math.round(size * 1.4);
    }
    this.top += 6;
  }

  private wrap(text: string, font: string, width: number): string[] {
    const ruler = document.createElement("canvas").getContext("2d");
    if (!ruler || !text) return text ? [text] : [];
    ruler.font = font;
    const lines = [""];
    for (const { segment, isWordLike } of wordsOf(text, this.t.language)) {
      const longer = lines.at(-1) + segment;
      // The slack allows for a wider font on the machine that opens the file.
      if (isWordLike && lines.at(-1) && ruler.measureText(longer).width > width * 0.93) lines.push(segment);
      else lines[lines.length - 1] = longer;
    }
    return lines;
  }

  picture(title: string, background: (height: number) => SVGTemplateResult): TemplateResult {
    const height = this.top + MARGIN - 10;
    return html`<svg width=${this.width} height=${height} viewBox="0 0 ${this.width} ${height}" font-family=${FONT}
      color="#1a2230" lang=${this.t.language} role="img">${svg`<title>${title}</title>`}${background(height)}${this.parts}</svg>`;
  }
}

export function chartPicture(chart: Chart, t: Translator): TemplateResult {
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
  page.write("Armorlab", 11, "#5a6575");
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

export function cardPicture(card: CardText, t: Translator): TemplateResult {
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
  page.write(`Armorlab · ${t.text("title")}`, 11, pale);
  return page.picture(
    card.sentence,
    (height) =>
      svg`<path d="M1 1H${page.width - 1}V${height - 22}l-21 21H1z" fill="#0b1218" stroke=${cyan} stroke-width="2" />`,
  );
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
  /** Things with pictures, under the details. */
  rows?: { icon: unknown; name: string; detail: string }[];
  warnings: string[];
  edition: string;
}

export function resultPicture(card: ResultCard, t: Translator): TemplateResult {
  const page = new Column(t, 560);
  const [white, pale] = ["#f3f6fa", "#b4c0d0"];
  const icons = card.icons.filter(Boolean);
  for (const [place, icon] of icons.entries())
    page.parts.push(
      svg`<svg x=${MARGIN + 46 * place} y=${page.top} width="40" height="40" color=${white}>${icon}</svg>`,
    );
  if (icons.length > 0) page.top += 50;
  page.write(card.title, 20, white, 700);
  page.write(card.setting, 15, pale);
  page.write(card.figure, 36, white, 800);
  for (const bar of card.bars ?? []) {
    page.parts.push(svg`<svg x=${MARGIN} y=${page.top - 6} font-size="18">${bar}</svg>`);
    page.top += 28;
  }
  page.write(card.verdict, 20, card.isBad ? "#ff9a9a" : card.isUnsure ? "#ffd479" : "#7ee8a8", 700);
  for (const detail of card.details.filter(Boolean)) page.write(detail, 15, pale);
  for (const { icon, name, detail } of card.rows ?? []) {
    const top = page.top + 4;
    page.parts.push(svg`<svg x=${MARGIN} y=${top} width="36" height="36" color=${white}>${icon}</svg>`);
    page.write(name, 16, white, 700, 46);
    page.top -= 6;
    page.write(detail, 14, "#c9a8ff", 400, 46);
    page.top = Math.max(page.top, top + 42);
  }
  for (const warning of card.warnings.filter(Boolean)) page.write(warning, 14, "#ffd479");
  page.write(`Armorlab · ${card.edition}`, 13, "#6fe3cf", 700);
  return page.picture(
    card.title,
    (height) => svg`<rect width=${page.width} height=${height} rx="16" fill="#141c2a" />`,
  );
}
