// Tells a fallback that Armorlab wrote, however stale, from one that an editor has added to.

import { messages } from "armorlab:parts";
import type { Tool } from "../generated/types.ts";
import { FULL_PAGE } from "./elements.ts";
import { isFigure, plainText, withoutFigures } from "./figures.ts";
import { phrasebookOf } from "./phrasebook.ts";
import { Reading } from "./reading.ts";

/** A fallback taken apart. */
interface Parts {
  /** Its tags without their spaces and quotes, and a `T` for each text between them. */
  outline: string;
  texts: string[];
  /** The texts of its table's cells, column by column. The rows' names are not among them. */
  columns: string[][];
}

/** What the widget gives today. */
export interface Today {
  fallback: string;
  tool: Tool;
  language: string;
  /** Whether its summary is a table's caption or a figure's inputs, and no sentence. */
  isForArticle: boolean;
}

const LINK = "<a>T</a>";
/** The outlines of the two tables in fallback.ts, with each row taken out and with the link that may follow. */
const ROW = /<tr><thscope=row>T?<\/th>(?:<td>T?<\/td>)*<\/tr>/g;
const TABLE = new RegExp(
  [
    "^<table(?:class=wikitablestyle=text-align:right)?>",
    "(?:<caption>T?(?:<br><smallstyle=font-weight:normal>T</small>)?</caption>)?",
    "(?:<thead>)?<tr>(?:<thscope=col>T?</th>)*</tr>(?:</thead><tbody></tbody>)?</table>",
    `(?:<p>${LINK}</p>)?$`,
  ].join(""),
);

function outlineOf(tag: string): string {
  const address = tag.match(/^<a\s+href=["']([^"']*)["']\s*>$/i)?.[1];
  if (address !== undefined && FULL_PAGE.test(address)) return "<a>";
  return tag.toLowerCase().replace(/[\s"';]|\/(?=>)/g, "");
}

function partsOf(fallback: string): Parts {
  const parts: Parts = { outline: "", texts: [], columns: [] };
  let [lastTag, column] = ["", 0];
  for (const [token] of fallback.matchAll(/<[^<>]*>?|[^<]+/g)) {
    if (token.startsWith("<")) {
      lastTag = outlineOf(token);
      parts.outline += lastTag;
      column = lastTag === "<tr>" ? -1 : column + Number(lastTag === "<td>");
      continue;
    }
    // In a quote of Markdown, each line starts with its mark.
    const text = plainText(token.replace(/[\r\n][ \t>]*/g, " "));
    if (!text) continue;
    parts.outline += "T";
    parts.texts.push(text);
    if (lastTag !== "<td>") continue;
    const cells = parts.columns[column] ?? [];
    cells.push(text);
    parts.columns[column] = cells;
  }
  return parts;
}

/** "16 hearts" is in our words, but we do not write it in a column of bare figures. */
function annotatesFigures(old: Parts, today: Parts): boolean {
  return (
    old.columns.length === today.columns.length &&
    old.columns.some(
      (cells, column) =>
        today.columns[column]?.every(isFigure) && cells.some((cell) => /\p{Nd}/u.test(cell) && !isFigure(cell)),
    )
  );
}

/** Our own terms can make a lead-in too, as in "Creeper: ", which would read as part of the setting. */
function hasLeadIn(old: string, today: string): boolean {
  return today.includes(" · ") && withoutFigures(old).endsWith(`: ${withoutFigures(today)}`);
}

/**
 * Its tags must be ours, and each text must be today's but for its figures, or else be made of the calculator's phrases
 * in one language. So it may have had other figures, another verdict, other parameters or another language.
 */
export async function isOwnFallback(fallback: string, today: Today): Promise<boolean> {
  const old = partsOf(fallback);
  const [first = ""] = old.texts;
  if (old.outline === "" || (old.outline === "T" && isFigure(first))) return true;
  const isTable = TABLE.test(old.outline.replace(ROW, ""));
  if (!isTable && old.outline !== "T" && old.outline !== `T${LINK}`) return false;
  const current = partsOf(today.fallback);
  if (isTable ? annotatesFigures(old, current) : hasLeadIn(first, current.texts[0] ?? "")) return false;
  const known = new Set(current.texts.map(withoutFigures));
  const unknown = [...new Set(old.texts)].filter((text) => !isFigure(text) && !known.has(withoutFigures(text)));
  if (unknown.length === 0) return true;
  for (const language of new Set([today.language, ...Object.keys(messages[today.tool])])) {
    const book = await phrasebookOf(today.tool, language);
    const isOurs = (text: string): boolean => {
      const reading = new Reading(text, book);
      if (isTable || text !== first) return reading.isTableText();
      return reading.isSummary() || (today.isForArticle && text.includes(" · ") && reading.isTableText());
    };
    if (unknown.every(isOurs)) return true;
  }
  return false;
}
