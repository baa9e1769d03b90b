import { LOADER_TEXTS } from "armorlab:languages";
import { code, messages, styles, wasm } from "armorlab:parts";
import type { Tool } from "../generated/types.ts";
import { pickLanguage } from "../locales/languages.ts";
import type { Messages } from "../locales/translator.ts";
import type { Widget } from "../widgets/shared/widget.ts";
import { adoptStyles } from "./adopt-styles.ts";
import { readAttributes, surroundingLanguage } from "./attributes.ts";
import { clearFailure, type FailureTexts, failureTexts, PATIENCE_MS, showFailure } from "./failure.ts";
import { fetchWasm } from "./fetch-wasm.ts";
import { onNextChance } from "./retry.ts";
import { chooseSite } from "./site.ts";
import { turnsOf } from "./turns.ts";

export const TOOLS = Object.keys(code) as Tool[];

/** The site that this script was served from, if it is served as part of one. */
const SITE = import.meta.url.match(/^(https?:[^?#]*\/)lib\/armorlab\.js([?#]|$)/)?.[1];

const modules = new Map<Tool, Promise<WebAssembly.Module>>();
const refreshers = new WeakMap<Element, () => void>();

/** The first widget of a page decides whether the file comes whole, or its first part alone for now. */
function wasmOf(tool: Tool, isWhole: boolean): Promise<WebAssembly.Module> {
  const module = modules.get(tool) ?? fetchWasm(wasm[tool](isWhole));
  modules.set(tool, module);
  module.catch(() => forget(tool, module));
  return module;
}

/** Makes the next try fetch the file again, unless another widget's try has begun to. */
function forget(tool: Tool, module: Promise<WebAssembly.Module>): void {
  if (modules.get(tool) === module) modules.delete(tool);
}

async function loadStyles(root: ShadowRoot, tool: Tool): Promise<void> {
  // The site's own pages link the same styles, for their static copy of the widget.
  if (!root.querySelector("link")) adoptStyles(root, (await styles[tool]()).default);
}

/** Makes a mounted element look at its attributes and its language again. */
export function refresh(host: Element): void {
  refreshers.get(host)?.();
}

/** The loader's own words, or those of a language that it has none for, if that language's texts did arrive. */
function failureWords(tag: string, language: string, { text }: Partial<Messages> = {}): FailureTexts {
  if (!text || language in LOADER_TEXTS) return failureTexts(tag);
  const [failed, retry] = [String(text.partFailed), String(text.retry)];
  return { ...failureTexts(tag), failed, slow: failed, retry };
}

/** Turns an element into a widget. What is inside it stays on show until the widget is ready, and if it fails. */
export function mount(host: HTMLElement, toolName: string): void {
  if (refreshers.has(host)) {
    refresh(host);
    return;
  }
  const root = host.shadowRoot ?? host.attachShadow({ mode: "open" });
  if (!root.firstChild) root.append(document.createElement("slot"));
  const tool = TOOLS.find((known) => known === toolName.trim().toLowerCase());
  const pause = turnsOf(host);
  let widget: Widget | undefined;
  let picked: string | undefined;
  let lastLang: string | undefined;
  /** The number of the last try, and of the last that was drawn. */
  let [latest, shown] = [0, 0];
  const chooseLanguage = (choice: string): void => {
    picked = choice;
    void update();
  };

  const update = async (): Promise<void> => {
    const turn = ++latest;
    const { params, tolerated } = readAttributes(host);
    if (params.lang !== lastLang) picked = undefined;
    lastLang = params.lang;
    const tag = picked || params.lang || surroundingLanguage(host);
    if (!tool) return showFailure(root, failureTexts(tag).tool + TOOLS.join(", "));
    const language = pickLanguage(tag, Object.keys(messages[tool]));
    // A figure in a sentence brings its own styles, and its fallback says all that a reader needs.
    const isInline = params.view?.trim().toLowerCase() === "inline";
    const module = wasmOf(tool, isInline || Boolean(params.rows));
    let texts: Messages | undefined;
    const report = (cause: "failed" | "slow"): void => {
      const words = failureWords(tag, language, texts);
      const retry = (): void => {
        if (turn !== latest || turn <= shown) return;
        if (cause === "slow") forget(tool, module);
        void update();
      };
      if (turn !== latest || turn <= shown) return;
      if (!isInline || !host.textContent.trim()) showFailure(root, words[cause], words.retry);
      // A second fetch would slow a slow one further, so that takes a click on the widget itself.
      onNextChance(cause === "slow" ? root : document, retry);
    };
    const patience = setTimeout(() => report("slow"), PATIENCE_MS);
    try {
      const loading = Promise.all([code[tool](), isInline || loadStyles(root, tool)]);
      // Awaited after the texts, so that a failure is told in their language.
      loading.catch(() => {});
      texts = (await messages[tool][language]?.())?.default;
      const [[{ start }]] = await loading;
      if (turn !== latest || !texts) return;
      const linked = Boolean(picked || params.lang);
      const choice = { language, linked, chooseLanguage };
      widget ??= start(root);
      // What takes time from then on is work, which shows its own progress.
      const arrived = (): void => clearTimeout(patience);
      module.then(arrived, arrived);
      await widget.show({
        wasm: module,
        params,
        tolerated,
        pause,
        messages: texts,
        languages: choice,
        site: chooseSite(params.site, SITE),
      });
      shown = Math.max(shown, turn);
      clearFailure(root);
    } catch (error) {
      console.error(error);
      report("failed");
    } finally {
      clearTimeout(patience);
    }
  };
  refreshers.set(host, update);
  new MutationObserver(update).observe(host, { attributes: true });
  void update();
}
