import { CALCULATOR_PAGES } from "armorlab:calculator-pages";
import type { Tool } from "../../generated/types.ts";
import type { Translator } from "../../locales/translator.ts";
import type { Figures } from "./markdown.ts";
import { figures as mediawiki } from "./mediawiki.ts";

export type Guide = Tool | "mediawiki";

/** What goes in a guide's placeholders. */
export function figuresOf(guide: Guide, t: Translator): Figures {
  return guide === "mediawiki" ? mediawiki() : CALCULATOR_PAGES[guide].guideFigures(t);
}
