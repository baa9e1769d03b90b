import type { SVGTemplateResult, TemplateResult } from "lit-html";
import type { Tool } from "../generated/types.ts";
import type { Key, Translator } from "../locales/translator.ts";
import type { Param } from "../widgets/shared/model.ts";
import type { Figures } from "./guides/markdown.ts";

export interface Question {
  text: Key;
  icon: TemplateResult | undefined;
  /** What follows the calculator's address: a query, a section's `#id`, both or nothing. */
  link: string;
}

/** What the site and the wiki kit show of a calculator: its `page.ts`. Only the build reads it, never a widget. */
export interface CalculatorPage<T extends Tool> {
  /** Its picture, 240 by 126, for the front page and for shared links. */
  scene: SVGTemplateResult;
  /** Questions to tap on the front page. */
  questions: Question[];
  /** What goes in its guide's placeholders. Every result is computed by the crate as the site is built. */
  guideFigures(t: Translator): Figures;
  /** The inputs that the builder offers for a compact view. VisualEditor suggests the first few. */
  offeredInputs: Param<T>[];
  /** The parameters of an example in its wiki template's documentation. */
  wikiExample: string;
  /** The same for a table. */
  wikiTable: string;
}
