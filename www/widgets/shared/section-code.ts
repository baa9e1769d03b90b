import { fetchWasm, type WasmSource } from "../../loader/fetch-wasm.ts";
import { type Lazy, lazy } from "./kept.ts";

/** Loads the part of a calculator's wasm that its first screen does not call, unless it came whole. After a failure it fetches it again. */
export function wasmExtension(
  source: () => WasmSource,
  extend: (fetchRest: () => Promise<WebAssembly.Module>) => Promise<unknown>,
): () => Promise<unknown> {
  let extended: Promise<unknown> | undefined;
  return () => {
    extended ??= extend(() => fetchWasm(source())).catch((error: unknown) => {
      extended = undefined;
      throw error;
    });
    return extended;
  };
}

/** A calculator's sections: their scripts, their texts and their wasm. */
export function sectionCode<M>(scripts: () => Promise<M>, extendWasm: () => Promise<unknown>): Lazy<M> {
  return lazy(async () => (await Promise.all([scripts(), extendWasm()]))[0]);
}
