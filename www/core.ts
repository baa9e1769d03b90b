// lib/core.js: the calculators as functions, for browsers and Node. Its types end with core-additions.d.ts.

import NAMES from "armorlab:names";
import source from "armorlab:wasm/api";
import startWasm, * as api from "./generated/api.js";
import type { Problem } from "./generated/types.ts";
import { fetchWasm } from "./loader/fetch-wasm.ts";
import { hasDecimalComma, pickLanguage } from "./locales/languages.ts";

export * from "./generated/api.js";

interface Job {
  runFor(milliseconds: number): unknown;
  free(): void;
}

/** The same class, but safe after `free`. The generated one then hands the wasm a null pointer. */
function guarded(Generated: new (input: never) => Job): typeof Generated {
  return class extends Generated {
    #isFreed = false;

    override runFor(milliseconds: number): unknown {
      const problem: Problem = { code: "freed", field: "", limit: null, choices: [] };
      if (this.#isFreed) throw Object.assign(new Error("runFor was called after free"), problem);
      return super.runFor(milliseconds);
    }

    override free(): void {
      if (!this.#isFreed) super.free();
      this.#isFreed = true;
    }
  };
}

export const Simulation = guarded(api.Simulation);
export const AnvilSearch = guarded(api.AnvilSearch);
export const FightTrials = guarded(api.FightTrials);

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
  return api.readLinkIn(link, (tag: string, tool: keyof typeof NAMES) => {
    const language = pickLanguage(tag, Object.keys(NAMES[tool]));
    return { decimalComma: hasDecimalComma(language), names: NAMES[tool][language] };
  });
}
