import { fromMarkdown } from "mdast-util-from-markdown";
import { blanked } from "./embed.ts";

interface Node {
  type: string;
  position?: { start: { offset?: number | undefined }; end: { offset?: number | undefined } } | undefined;
  children?: Node[];
}

/** MkDocs' admonitions and tabs indent their content, which is no code. */
const BLOCK_MARKER = /^( *)(?:!!!|\?\?\?|===)[ +](?=.*\S)/gm;

function codeIn(node: Node): Node[] {
  return node.type === "code" || node.type === "inlineCode" ? [node] : (node.children ?? []).flatMap(codeIn);
}

/** The page with its code blanked, since a widget there is an example. In MDX, indenting makes no code. */
export function liveMarkdown(text: string, isMdx: boolean): string {
  // As list items of the same length. The parser would drop a byte order mark, and miscount.
  const plain = text.replace(/^\ufeff/, "\n").replace(BLOCK_MARKER, "$1-   ");
  const extensions = isMdx ? [{ disable: { null: ["codeIndented", "htmlFlow"] } }] : [];
  let [live, place] = ["", 0];
  for (const { position } of codeIn(fromMarkdown(plain, { extensions }))) {
    const [start = place, end = place] = [position?.start.offset, position?.end.offset];
    live += text.slice(place, start) + blanked(text.slice(start, end), "x");
    place = end;
  }
  return live + text.slice(place);
}
