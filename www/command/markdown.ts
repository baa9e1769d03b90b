// Finds the code in Markdown, since a widget there is an example.

import MarkdownIt, { type Token } from "markdown-it";
import { checkDepth } from "./limits.ts";
import { blanked, type Span, spliced, trimmed } from "./places.ts";

/** MkDocs' admonitions and tabs indent their content, which is no code. */
const BLOCK_MARKER = /^( *)(?:!!!|\?\?\?|===)[ +](?=.*\S)/gm;
const ATTRIBUTE = String.raw`\s+[\w:.-]+(?:\s*=\s*(?:"[^"<]*"|'[^'<]*'|[^\s"'=<>\x60]+))?`;
/** Backticks, and what keeps one from opening code: an escape, a tag or a comment. */
const INLINE_MARK = String.raw`\x60+|\\.|<[a-z][\w-]*(?:${ATTRIBUTE})*\s*/?>|<!--[^<>]*-->`;
const CONTAINER = /^(blockquote|list_item)_/;

/** Code ends at the next run of as many backticks. markdown-it keeps no places within a block. */
function* codeSpans(block: string, offset: number): Generator<Span> {
  if (!block.includes("`")) return;
  const lastOfLength = new Map<number, number>();
  for (const { 0: run, index } of block.matchAll(/`+/g)) lastOfLength.set(run.length, index);
  const [marks, runs] = [new RegExp(INLINE_MARK, "gi"), /`+/g];
  for (let found = marks.exec(block); found; found = marks.exec(block)) {
    const { 0: mark, index } = found;
    if (!mark.startsWith("`") || (lastOfLength.get(mark.length) ?? 0) <= index) continue;
    runs.lastIndex = marks.lastIndex;
    let closing = runs.exec(block);
    while (closing && closing[0] !== mark) closing = runs.exec(block);
    marks.lastIndex = runs.lastIndex;
    yield [offset + index, offset + runs.lastIndex];
  }
}

/** Hands over each token as it is made, since a long page's tokens would fill the memory. */
function parseBlocks(source: string, isMdx: boolean, take: (token: Token) => void): void {
  // Its own limit would skip the rest of the page in silence.
  const parser = new MarkdownIt("commonmark", { maxNesting: Number.POSITIVE_INFINITY });
  parser.disable(isMdx ? ["reference", "code", "html_block"] : ["reference"]);
  const tokens: Token[] = [];
  const handOver = (): boolean => {
    for (const token of tokens.splice(0)) take(token);
    return false;
  };
  parser.block.ruler.before("table", "hand_over", handOver);
  // Each quote looks ahead over the lines that may continue it. Looking at them again would take quadratic time.
  let lookedTo = 0;
  const endsQuote = (_: unknown, line: number): boolean => {
    const isAgain = line <= lookedTo;
    lookedTo = Math.max(lookedTo, line);
    return isAgain;
  };
  parser.block.ruler.push("end_quote", endsQuote, { alt: ["blockquote"] });
  parser.block.parse(source, parser, {}, tokens);
  handOver();
}

/** The page with its code blanked. In MDX, indenting makes no code. */
export function liveMarkdown(text: string, isMdx: boolean): string {
  const source = text
    .replace(/^\ufeff/, "")
    .replace(/\r\n?/g, "\n")
    .replace(BLOCK_MARKER, "$1-   ");
  const lineStarts = [0, ...Array.from(text.matchAll(/\r\n?|\n/g), ({ 0: end, index }) => index + end.length)];
  const code: Span[] = [];
  let depth = 0;
  parseBlocks(source, isMdx, ({ type, nesting, map }) => {
    const [start = text.length, end = text.length] = map?.map((line) => lineStarts[line]) ?? [];
    if (CONTAINER.test(type)) depth += nesting;
    checkDepth("lists and quotes", depth, text, start);
    if (type === "fence" || type === "code_block") code.push(trimmed(text, [start, end]));
    if (type === "inline") for (const span of codeSpans(text.slice(start, end), start)) code.push(span);
  });
  return spliced(
    text,
    code.map((span) => blanked(span, "x")),
  );
}
