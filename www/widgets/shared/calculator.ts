import type { TemplateResult } from "lit-html";
import type { Reading, Tool } from "../../generated/types.ts";
import type { Params } from "../../loader/attributes.ts";
import type { Patch, Session } from "./session.ts";
import type { TableModel } from "./table-model.ts";

export interface Screen {
  reading: Reading;
}

/** What each of the three widgets supplies to the code that they share. */
export interface Calculator<S extends Screen> {
  tool: Tool;
  startWasm(options: { module_or_path: WebAssembly.Module }): Promise<unknown>;
  overview(params: Params, language: object): S;
  /** The whole calculator. */
  full(session: Session<S>): TemplateResult;
  /** The headline result, for the compact view. */
  result(session: Session<S>): TemplateResult;
  /** The inputs of the compact view when the editor names none. */
  usualInputs(session: Session<S>): string[];
  /** The table view. */
  tableView(session: Session<S>): TemplateResult;
  /** The table that stands in for the widget where scripts do not run. */
  staticTable(session: Session<S>): TableModel;
  /** The result in a sentence, for screen readers and fallbacks. */
  summary(session: Session<S>): string;
  /** What else must change when a parameter is about to get a new text, or to be unset. */
  implied?(session: Session<S>, name: string, text: string | undefined): Patch;
  /** A field's label where no text has its name. */
  label?(session: Session<S>, name: string): string | undefined;
}
