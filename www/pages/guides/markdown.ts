import { decodeHTMLStrict } from "entities";
import { micromark } from "micromark";

type Block = (...texts: string[]) => string;

/** What a guide's placeholders stand for, as HTML. A function fills a paragraph, and takes the texts after its bars. */
export interface Figures {
  [name: string]: string | number | null | undefined | Block | Figures;
}

function formula(code: string): string {
  const lines = code.trimEnd().split(/\r?\n/);
  return `<p class="formula">${lines.map((line) => `<span>${line}</span>`).join("")}</p>`;
}

/** A guide as HTML. A block of code in it is a formula. */
export function renderGuide(markdown: string, figures: Figures): string {
  const find = (path: string): Figures[string] =>
    path.split(".").reduce<Figures[string]>((within, name) => (within as Figures | undefined)?.[name], figures);
  const fill = (whole: string, path: string, texts: string, isParagraph: boolean): string => {
    const found = find(path);
    if (typeof found === "function" && isParagraph) return found(...decodeHTMLStrict(texts).split("|").slice(1));
    if (typeof found !== "string" && typeof found !== "number") throw new Error(`A guide cannot fill in ${whole}`);
    return isParagraph ? `<p>${found}</p>` : String(found);
  };
  return micromark(markdown)
    .replace(/<pre><code>(.*?)<\/code><\/pre>/gs, (_, code: string) => formula(code))
    .replace(/<p>\{([\w.]+)([^{}]*)\}<\/p>|\{([\w.]+)[^{}]*\}/g, (whole, block, texts, inline) =>
      fill(whole, block ?? inline, texts ?? "", block !== undefined),
    );
}
