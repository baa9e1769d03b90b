// For the builds that carry their files inside scripts, gzipped and in base64.

import type { Messages } from "../locales/translator.ts";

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

/** Parts of one language's texts, each under the calculators that have it, with commas between them. */
// biome-ignore lint/suspicious/noExplicitAny: a part is any subset of `Messages`
export type Pool = Record<string, any>;

const gathered = new WeakMap<Pool, Record<string, { default: Messages }>>();

function gather(pool: Pool, tool: string): Messages {
  const parts = Object.entries(pool).flatMap(([tools, part]) => (tools.split(",").includes(tool) ? part : []));
  const names: Messages["names"] = {};
  for (const [group, ids] of parts.flatMap((part) => Object.entries<object>(part.names ?? {})))
    names[group] = { ...names[group], ...ids };
  return Object.assign({}, ...parts, { text: Object.assign({}, ...parts.map((part) => part.text)), names });
}

/** Takes one calculator's texts out of a pool: once, and the same for every widget. */
export function textsOf(tool: string): (module: { default: Pool }) => { default: Messages } {
  return ({ default: pool }) => {
    const known = gathered.get(pool) ?? {};
    gathered.set(pool, known);
    known[tool] ??= { default: gather(pool, tool) };
    return known[tool];
  };
}
