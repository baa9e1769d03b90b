import type { TemplateResult } from "lit-html";
import type { Tool } from "../../generated/types.ts";
import type { Params } from "../../loader/attributes.ts";
import type { Lazy } from "./kept.ts";
import type { Model } from "./model.ts";
import type { Section } from "./section.ts";
import type { Session } from "./session.ts";
import type { TableModel } from "./table-model.ts";

/** A figure for a sentence, or a table over parameters, worked out for one state. Readers change nothing in it. */
export interface ArticleView {
  /** Whether the editor's parameters give a figure or a table, and not an error. */
  isValid: boolean;
  /** An inline view's text. */
  figure?: string;
  summary: string;
  /** What it does not count, and how it read doubtful values. */
  cautions: string[];
  table: TableModel;
  draw(root: ShadowRoot, holder: HTMLElement): void;
  /** Takes back all that it put outside the holder. */
  remove(root: ShadowRoot): void;
}

/** Gives nothing if the view is no longer wanted before it is ready. Long work shows its progress in the root. */
export type ViewOf<T extends Tool> = (
  session: Session<T>,
  isWanted: () => boolean,
  root?: ShadowRoot,
) => Promise<ArticleView | undefined>;

/** What a calculator's `article.ts` exports. */
export interface ArticleCode<T extends Tool> {
  viewOf: ViewOf<T>;
  /** Gives the parameters of a snippet: its subject, and nothing dead. A widget must have started the wasm. */
  snippetTrimmer(): Promise<(params: Params) => Params>;
}

/** What each widget supplies to the code that they share. Only `react` may change anything. */
export interface Calculator<T extends Tool> {
  model: Model<T>;
  /** Fetches the code of the views for articles. */
  article(): Promise<ArticleCode<T>>;
  sections: Section<T>[];
  /** The whole calculator. */
  full(session: Session<T>): TemplateResult;
  /** Whether that has the list of languages, which otherwise ends it. */
  placesLanguagePicker?: boolean;
  /** The headline result, for the compact view. */
  result(session: Session<T>): TemplateResult;
  /** The table view. */
  tableView(session: Session<T>): TemplateResult;
  /** The table that stands in for the widget where scripts do not run. */
  staticTable(session: Session<T>): TableModel;
  /** The result in a sentence, for screen readers and fallbacks. */
  summary(session: Session<T>): string;
  /** Code without which the current state has no answer. The widget is ready once it has loaded, or failed to. */
  essential?(session: Session<T>): Lazy<object> | undefined;
  /** Whether the summary is still being worked out. The session reports when it is answered. */
  isPending?(session: Session<T>): boolean;
  /** Starts what the state calls for, such as fetching a section's code. It runs before each drawing. */
  react?(session: Session<T>): void;
}
