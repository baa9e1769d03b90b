// The page of a picture. Text is measured and wrapped here, since SVG does neither.

import { html, type SVGTemplateResult, svg, type TemplateResult } from "lit-html";
import type { Translator } from "../locales/translator.ts";

const FONT = "system-ui, 'Segoe UI', Roboto, 'Noto Sans', sans-serif";
/** A mark that must stay with the word after it. */
const OPENING = /[\p{Ps}\p{Pi}¿¡]*$/u;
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

  /** Sets columns of equal width side by side. */
  beside(fills: ((cell: Column) => void)[]): void {
    const width = (this.width - 2 * MARGIN) / fills.length;
    const heights = fills.map((fill, place) => {
      const cell = new Column(this.t, width + 2 * MARGIN);
      fill(cell);
      this.parts.push(svg`<g transform="translate(${place * width} ${this.top - MARGIN})">${cell.parts}</g>`);
      return cell.top - MARGIN;
    });
    this.top += Math.max(0, ...heights);
  }

  rule(stroke: string): void {
    this.parts.push(svg`<path d="M${MARGIN} ${this.top + 2}H${this.width - MARGIN}" stroke=${stroke} />`);
    this.top += 12;
  }

  private wrap(text: string, font: string, width: number): string[] {
    const ruler = document.createElement("canvas").getContext("2d");
    if (!ruler || !text) return text ? [text] : [];
    ruler.font = font;
    const lines = [""];
    for (const { segment, isWordLike } of wordsOf(text, this.t.language)) {
      const longer = lines.at(-1) + segment;
      // The slack allows for a wider font on the machine that opens the file.
      if (isWordLike && lines.at(-1) && ruler.measureText(longer).width > width * 0.93) {
        const full = lines.pop() ?? "";
        lines.push(full.replace(OPENING, ""), full.match(OPENING)?.[0] + segment);
      } else lines[lines.length - 1] = longer;
    }
    return lines;
  }

  picture(title: string, background: (height: number) => SVGTemplateResult): TemplateResult {
    const height = this.top + MARGIN - 10;
    return html`<svg width=${this.width} height=${height} viewBox="0 0 ${this.width} ${height}" font-family=${FONT}
      color="#1a2230" lang=${this.t.language} role="img">${svg`<title>${title}</title>`}${background(height)}${this.parts}</svg>`;
  }
}
