import type { Sheet, Tool } from "../../generated/types.ts";
import type { Params } from "../../loader/attributes.ts";
import type { Session } from "../shared/session.ts";

export interface Sweeper {
  advance(language: object): Sheet | null;
  shareDone(): number;
  free(): void;
}

/** What each calculator supplies to the views for articles. */
export interface Source<T extends Tool> {
  Sweeper: new (params: object, language: object) => Sweeper;
  trimSnippet(params: Params, language: object): [string, string][];
  /** Each loads some of the wasm that those two need, where that is not in the first file. */
  wasmParts?: (() => Promise<unknown>)[];
  /** What else the calculator says beside its result. A table's cells have no room for it. */
  remarks?(session: Session<T>): string[];
  /** What all of its figures take for granted. */
  assumptions?(session: Session<T>): string;
}
