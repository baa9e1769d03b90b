/** A file's address, or its bytes in the builds that carry them in scripts. */
export type WasmSource = URL | Promise<Uint8Array<ArrayBuffer>>;

/** Compiles a wasm file. It does not stream, as some hosts serve wasm with a wrong content type. */
export async function fetchWasm(source: WasmSource): Promise<WebAssembly.Module> {
  if (!(source instanceof URL)) return WebAssembly.compile(await source);
  const response = await fetch(source);
  if (!response.ok) throw new Error(`${source} answered ${response.status}`);
  return WebAssembly.compile(await response.arrayBuffer());
}
