import { fetchWasm, type WasmSource } from "../../loader/fetch-wasm.ts";
import { type Lazy, lazy } from "./kept.ts";

/** Loads a part of a calculator's wasm that its first screen does not call, unless it came whole. After a failure it fetches it again. */
export function wasmExtension(source: () => WasmSource, started: () => Promise<object>): () => Promise<unknown> {
  let extended: Promise<unknown> | undefined;
  const extend = async (): Promise<void> => {
    const primary = (await started()) as WebAssembly.Exports;
    // A whole file exports one table: see scripts/wasm/split.mjs.
    if (Object.values(primary).filter((exported) => exported instanceof WebAssembly.Table).length > 1)
      await WebAssembly.instantiate(await fetchWasm(source()), { "": primary });
  };
  return () => {
    extended ??= extend().catch((error: unknown) => {
      extended = undefined;
      throw error;
    });
    return extended;
  };
}

/** A calculator's sections: their scripts and their wasm. */
export function sectionCode<M>(scripts: () => Promise<M>, extendWasm: () => Promise<unknown>): Lazy<M> {
  return lazy(async () => (await Promise.all([scripts(), extendWasm()]))[0]);
}
