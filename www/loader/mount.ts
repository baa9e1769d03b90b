import { code, messages, styles, wasm } from "armorlab:parts";
import type { Tool } from "../generated/types.ts";
import { pickLanguage } from "../locales/languages.ts";
import type { Widget } from "../widgets/shared/widget.ts";
import { readAttributes, surroundingLanguage } from "./attributes.ts";
import { fetchWasm } from "./fetch-wasm.ts";
import { chooseSite } from "./site.ts";

export const TOOLS = Object.keys(code) as Tool[];

/** The site that this script was served from, if it is served as part of one. */
const SITE = import.meta.url.match(/^(https?:[^?#]*\/)lib\/armorlab\.js([?#]|$)/)?.[1];

// These are here and not in the locale files, since it may be those that failed to load.
const FAILURES = {
  en: {
    load: "The calculator could not load. It needs WebAssembly and a connection; reload the page to try again.",
    tool: "data-tool: that is not one of the choices. Allowed: ",
  },
  es: {
    load: "No se pudo cargar la calculadora. Necesita WebAssembly y conexión; recarga la página para volver a intentarlo.",
    tool: "data-tool: no es una de las opciones. Se admite: ",
  },
};

const modules = new Map<Tool, Promise<WebAssembly.Module>>();
const sheets = new Map<Tool, CSSStyleSheet>();
const refreshers = new WeakMap<Element, () => void>();

function wasmOf(tool: Tool): Promise<WebAssembly.Module> {
  const module = modules.get(tool) ?? fetchWasm(wasm[tool]());
  modules.set(tool, module);
  // A widget that is added later tries again.
  module.catch(() => modules.delete(tool));
  return module;
}

async function adoptStyles(root: ShadowRoot, tool: Tool): Promise<void> {
  // The site's own pages link the same styles, for their static copy of the widget.
  if (root.querySelector("link")) return;
  const { default: text } = await styles[tool]();
  const sheet = sheets.get(tool) ?? new CSSStyleSheet();
  if (!sheets.has(tool)) sheet.replaceSync(text);
  sheets.set(tool, sheet);
  root.adoptedStyleSheets = [sheet];
}

/** Makes a mounted element look at its attributes and its language again. */
export function refresh(host: Element): void {
  refreshers.get(host)?.();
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
  let widget: Widget | undefined;
  let picked: string | undefined;
  let lastLang: string | undefined;
  let latest = 0;

  const update = async (): Promise<void> => {
    const turn = ++latest;
    const params = readAttributes(host);
    if (params.lang !== lastLang) picked = undefined;
    lastLang = params.lang;
    const tag = picked ?? params.lang ?? surroundingLanguage(host);
    const failures = FAILURES[pickLanguage(tag, Object.keys(FAILURES)) as keyof typeof FAILURES];
    if (!tool) return fail(root, failures.tool + TOOLS.join(", "));
    const languages = Object.keys(messages[tool]);
    const language = pickLanguage(tag, languages);
    try {
      const module = wasmOf(tool);
      const [[{ start }], texts] = await Promise.all([
        code[tool](),
        messages[tool][language]?.(),
        adoptStyles(root, tool),
      ]);
      if (turn !== latest || !texts) return;
      const chooseLanguage = (choice: string): void => {
        picked = choice;
        void update();
      };
      const linked = picked !== undefined || params.lang !== undefined;
      widget ??= start(root, module);
      await widget.show(
        params,
        texts.default,
        { language, languages, linked, chooseLanguage },
        chooseSite(params.site, SITE),
      );
      root.querySelector(".failure")?.remove();
    } catch (error) {
      console.error(error);
      fail(root, failures.load);
    }
  };
  refreshers.set(host, update);
  new MutationObserver(update).observe(host, { attributes: true });
  void update();
}

function fail(root: ShadowRoot, message: string): void {
  const alert = root.querySelector(".failure") ?? document.createElement("p");
  alert.className = "failure";
  alert.setAttribute("role", "alert");
  alert.textContent = message;
  root.prepend(alert);
}
