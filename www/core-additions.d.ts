import type { Calculators, Field, Problem, Tool } from "./generated/types.ts";

/** Loads the wasm file, once. Pass its address or bytes only if a bundler has moved it. */
export default function init(wasm?: URL | string | BufferSource): Promise<void>;

/** What every function throws on bad input. */
export type InputError = Error & Problem;

/** Reads a link's query with the parser that the widgets use. A bad value is listed, and its default applies. */
export function readLink<T extends Tool>(link: {
  tool: T;
  query: string;
  lang?: string;
}): {
  /** Ready for the other functions. */
  input: Calculators[T]["input"];
  /** The query that gives the same input in any language. */
  query: string;
  errors: Problem[];
  /** Every parameter, with its limits and choices. */
  fields: Field[];
};
