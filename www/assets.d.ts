// Modules that the bundler supplies: see scripts/site/plugins.mjs.

declare module "*.css" {
  const text: string;
  export default text;
}

declare module "armorlab:wasm/*" {
  const source: () => import("./loader/fetch-wasm.ts").WasmSource;
  export default source;
}

declare module "armorlab:texts/*" {
  const texts: Record<string, () => Promise<{ default: import("./locales/translator.ts").Messages }>>;
  export default texts;
}

declare module "armorlab:parts" {
  type Tool = import("./generated/types.ts").Tool;
  type Messages = import("./locales/translator.ts").Messages;
  type Start = import("./widgets/shared/widget.ts").Start;
  type Calculator = import("./widgets/shared/calculator.ts").Calculator<Tool>;

  /** Each tool's code, with the chunks that it imports asked for at once instead of in a chain. */
  export const code: Record<Tool, () => Promise<[{ start: Start; calculator: Calculator }, ...unknown[]]>>;
  export const styles: Record<Tool, () => Promise<{ default: string }>>;
  export const wasm: Record<Tool, (isWhole: boolean) => import("./loader/fetch-wasm.ts").WasmSource>;
  export const messages: Record<Tool, Record<string, () => Promise<{ default: Messages }>>>;
}

declare module "armorlab:calculators" {
  type Tool = import("./generated/types.ts").Tool;

  /** Every calculator at once, in the order of the menu. Only the page writer and the command have this module. */
  export const CALCULATORS: Record<Tool, import("./widgets/shared/calculator.ts").Calculator<Tool>>;
}

declare module "armorlab:calculator-pages" {
  type Tool = import("./generated/types.ts").Tool;

  /** Each calculator's `page.ts`. Only the page writer has this module. */
  export const CALCULATOR_PAGES: { [T in Tool]: import("./pages/calculator-page.ts").CalculatorPage<T> };
}

declare module "armorlab:names" {
  /** For each tool and language, the names that its parser accepts. */
  const names: Record<import("./generated/types.ts").Tool, Record<string, object>>;
  export default names;
}

declare module "armorlab:languages" {
  /** The languages that the site's pages exist in. */
  export const SITE_LANGUAGES: string[];
  export const MINECRAFT_LANGUAGES: string[];
  export const LOADER_TEXTS: Record<string, import("./loader/failure.ts").FailureTexts>;
}
