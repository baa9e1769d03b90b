import { fetchWasm } from "../../loader/fetch-wasm.ts";
import { type Lazy, lazy } from "./kept.ts";

/** A calculator's sections: their scripts and texts, and the part of its wasm that they alone call. */
export function sectionCode<M>(
  scripts: () => Promise<M>,
  wasm: () => URL | Uint8Array<ArrayBuffer>,
  extend: (module: WebAssembly.Module) => Promise<unknown>,
): Lazy<M> {
  let extended: Promise<unknown> | undefined;
  const code = lazy(async () => {
    extended ??= fetchWasm(wasm())
      .then(extend)
      .catch((error: unknown) => {
        extended = undefined;
        throw error;
      });
    const [module] = await Promise.all([scripts(), extended]);
    return module;
  });
  return { ...code, needsAllTexts: true };
}
