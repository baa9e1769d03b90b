import type { Calculators, Field, Tool } from "../../generated/types.ts";
import type { Params } from "../../loader/attributes.ts";
import type { Translator } from "../../locales/translator.ts";

export type ScreenOf<T extends Tool> = Calculators[T]["screen"];
export type Param<T extends Tool> = Calculators[T]["param"] | "view" | "inputs" | "show" | "rows" | "columns";
export type FieldOf<T extends Tool> = Field & { name: Param<T>; setAsideBy: Param<T> | null };

/** A parameter's new text. An empty one unsets it. */
export type Change<T extends Tool> = readonly [name: Param<T>, text: string];

/** A calculator's wasm file, and the names of its parameters in a language. */
export interface Model<T extends Tool> {
  tool: T;
  startWasm(options: { module_or_path: WebAssembly.Module }): Promise<unknown>;
  overview(params: Params, language: object): ScreenOf<T>;
  edit(params: Params, changes: object, byReader: boolean, language: object): [string, string][];
  /** A label that is not the text `field.NAME`. */
  label?(t: Translator, screen: ScreenOf<T>, name: Param<T>): string | undefined;
  /** The value that an unset parameter takes, where that is not its default. */
  standIn?(screen: ScreenOf<T>, name: Param<T>): string | undefined;
  /** The choices of a number that is picked from a list, since players think of it in another unit than links hold. */
  steps?(t: Translator, field: FieldOf<T>): [value: string, label: string][] | undefined;
  /** Why a value is set aside, where naming the other parameter would not explain it. */
  whyAside?(t: Translator, field: FieldOf<T>, value: (name: Param<T>) => string): string | undefined;
  /** What a spreadsheet, which has no caption, must still say of its figures. */
  caveat?(t: Translator, screen: ScreenOf<T>, value: (name: Param<T>) => string): string;
  /** Parameters that are one reader's own progress, and so stay out of the links and snippets for others. */
  personal?: Param<T>[];
  /** Lists whose choice stays on show while it is set aside, since choosing it again would not bring it back. */
  steadyLists?: Param<T>[];
}
