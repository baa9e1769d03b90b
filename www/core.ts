// lib/core.js: the calculators as functions, for browsers and Node. Its types end with core-additions.d.ts.

import NAMES from "armorlab:names";
import source from "armorlab:wasm/api";
import startWasm, { readLinkIn } from "./generated/api.js";
import { fetchWasm } from "./loader/fetch-wasm.ts";
import { hasDecimalComma, widgetLanguage } from "./locales/languages.ts";

export * from "./generated/api.js";

let ready: Promise<void> | undefined;

async function load(given?: URL | string | BufferSource): Promise<WebAssembly.Module> {
  if (given !== undefined && typeof given !== "string" && !(given instanceof URL)) return WebAssembly.compile(given);
  const address = given === undefined ? source() : new URL(given, globalThis.location?.href ?? import.meta.url);
  if (!(address instanceof URL) || address.protocol !== "file:") return fetchWasm(address);
  // Named at run time, so that bundlers for the browser leave it alone.
  const files = ["node:fs", "promises"].join("/");
  const { readFile } = await import(/* webpackIgnore: true */ /* @vite-ignore */ files);
  return WebAssembly.compile(await readFile(address));
}

export default function init(wasm?: URL | string | BufferSource): Promise<void> {
  ready ??= load(wasm).then(
    async (module) => void (await startWasm({ module_or_path: module })),
    (error: unknown) => {
      ready = undefined;
      throw error;
    },
  );
  return ready;
}

export function readLink(link: unknown): unknown {
  return readLinkIn(link, (tag: string, tool: keyof typeof NAMES) => {
    const language = widgetLanguage(tool, tag, Object.keys(NAMES[tool]));
    return { decimalComma: hasDecimalComma(language), names: NAMES[tool][language] };
  });
}
