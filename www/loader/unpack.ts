// For the builds that carry their files inside scripts, gzipped and in base64.

export async function unpack(packed: string): Promise<Uint8Array<ArrayBuffer>> {
  const bytes = Uint8Array.from(atob(packed), (letter) => letter.charCodeAt(0));
  const stream = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"));
  return new Uint8Array(await new Response(stream).arrayBuffer());
}

const unpacked = new Map<string, Promise<{ default: unknown }>>();

/** As an import would give it: once, and the same for every widget. */
export function unpackJson(packed: string): Promise<{ default: unknown }> {
  const module =
    unpacked.get(packed) ?? unpack(packed).then((bytes) => ({ default: JSON.parse(new TextDecoder().decode(bytes)) }));
  unpacked.set(packed, module);
  return module;
}
