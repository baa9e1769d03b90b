/** Compiles a wasm file. It does not stream, as some hosts serve wasm with a wrong content type. */
export async function fetchWasm(source: URL | Uint8Array<ArrayBuffer>): Promise<WebAssembly.Module> {
  if (!(source instanceof URL)) return WebAssembly.compile(source);
  const response = await fetch(source);
  if (!response.ok) throw new Error(`${source} answered ${response.status}`);
  return WebAssembly.compile(await response.arrayBuffer());
}
