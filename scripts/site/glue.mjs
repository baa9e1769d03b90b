// Cuts from wasm-bindgen's glue code what our pages never use.

import { patched } from "./patch.mjs";

/**
 * Our loader fetches and compiles the wasm, so wasm-bindgen's own, with its fallbacks and warnings, is cut.
 * @type {(glue: string) => string}
 */
export function withoutLoader(glue) {
  const loader = `export default async function start({ module_or_path: module }) {
  return __wbg_finalize_init(await WebAssembly.instantiate(module, __wbg_get_imports()), module);
}\n`;
  return patched(glue, /async function __wbg_load.*/s, loader);
}

/** A widget passes short texts alone, so it needs no fast path for long ones. */
const PASS_STRING = `function passStringToWasm0(text, malloc) {
  const bytes = cachedTextEncoder.encode(text);
  const address = malloc(bytes.length, 1) >>> 0;
  getUint8ArrayMemory0().set(bytes, address);
  WASM_VECTOR_LEN = bytes.length;
  return address;
}`;

/**
 * A widget frees each object that it makes, so none needs a finalizer.
 * @type {(glue: string) => string}
 */
export function forWidgets(glue) {
  const plain = patched(glue, /^function passStringToWasm0.*?^}/ms, PASS_STRING);
  const unused = [
    /^if \(!\('encodeInto'.*?^}/ms,
    /, wasm\.__wbindgen_realloc/g,
    ...(/^export class/m.test(glue)
      ? [/^const \w+Finalization = .*?\)\);$/gms, /^ +\w+Finalization\.\w+\(.*/gm, /^if \(Symbol\.dispose\).*/gm]
      : []),
  ];
  return unused.reduce((text, part) => patched(text, part, ""), plain);
}
