// Published as lib/armorlab.d.ts.

import type { Table } from "./generated/types.ts";

/** The `detail` of the `armorlab-ready` and `armorlab-change` events. */
export interface WidgetState {
  tool: string;
  /** Whether the element's attributes gave this state, and not the reader. */
  byAttributes: boolean;
  /** The parameters that reproduce the state. */
  params: Record<string, string>;
  /** The same as a link's query. */
  query: string;
  /** Whether every parameter was accepted, and its subject can be had. */
  valid: boolean;
  /** Whether a long search is still under way. Another event follows when it ends. */
  pending: boolean;
  /** The inputs that a compact view shows for this state when the editor names none. */
  usualInputs: string[];
  /** The figures that `show` may pick in this state, the usual one first. */
  shows: string[];
  /** An inline view's text. */
  figure: string | null;
  /** The result in a sentence. */
  summary: string;
  /** The widget's main table, as `exportTable` takes it. */
  table: Table;
}

declare global {
  interface GlobalEventHandlersEventMap {
    "armorlab-ready": CustomEvent<WidgetState>;
    "armorlab-change": CustomEvent<WidgetState>;
  }
}
