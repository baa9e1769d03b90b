// The sites that show a shared link take no SVG.

import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { initWasm, Resvg } from "@resvg/resvg-wasm";

/** @type {Promise<void> | undefined} */
let ready;

/** @type {(svg: string) => Promise<Uint8Array>} */
export async function toPng(svg) {
  ready ??= initWasm(readFileSync(fileURLToPath(import.meta.resolve("@resvg/resvg-wasm/index_bg.wasm"))));
  await ready;
  return new Resvg(svg).render().asPng();
}
