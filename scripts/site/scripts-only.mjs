// The builds for hosts that serve nothing but scripts: one file, or pages of a wiki.

import { gzipSync } from "node:zlib";
import { build } from "esbuild";
import { wasmBytes } from "../wasm/files.mjs";
import { listTools } from "./calculators.mjs";
import { languagesOf, messagesOf } from "./locales.mjs";
import { hashOf } from "./paths.mjs";
import { BROWSER, loaders, pluginsFor } from "./sources.mjs";

const json = JSON.stringify;
/** Stands for the hash of all pages until they are built. */
const RELEASE = "ARMORLAB_RELEASE";
const PRELUDE =
  'import { importPage } from "./loader/wiki-page.ts"; import { textsOf, unpack, unpackJson } from "./loader/unpack.ts";';

/**
 * Compressed, since a wiki limits the size of a page and of an upload.
 * @type {(content: string | Buffer) => string}
 */
const packed = (content) => gzipSync(content, { level: 9 }).toString("base64");

/**
 * In ASCII, so that a wiki's Unicode normalisation cannot change it.
 * @type {(contents: string, sources: import("./sources.mjs").Sources) => Promise<string>}
 */
async function bundled(contents, sources) {
  const { outputFiles } = await build({
    ...BROWSER,
    charset: "ascii",
    plugins: pluginsFor(sources),
    stdin: { contents, resolveDir: "www" },
    write: false,
  });
  return outputFiles[0]?.text ?? "";
}

/**
 * One language's texts for every calculator, with what several of them share held once.
 * @type {(language: string) => import("../../www/loader/unpack.ts").Pool}
 */
function poolOf(language) {
  /** @type {Map<string, string[]>} */
  const users = new Map();
  for (const tool of listTools().filter((id) => languagesOf(id).includes(language))) {
    const { text, names, ...others } = messagesOf(tool, language);
    const entries = [
      ...Object.entries(others).map(([key, value]) => [[key], value]),
      ...Object.entries(text).map(([key, value]) => [["text", key], value]),
      ...Object.entries(names).flatMap(([group, ids]) =>
        Object.entries(ids).map(([id, name]) => [["names", group, id], name]),
      ),
    ];
    for (const entry of entries.map((one) => json(one))) users.set(entry, [...(users.get(entry) ?? []), tool]);
  }
  /** @type {import("../../www/loader/unpack.ts").Pool} */
  const pool = {};
  for (const [entry, tools] of users) {
    const [path, value] = JSON.parse(entry);
    const key = path.pop();
    let holder = pool;
    for (const step of [tools.join(), ...path]) holder = holder[step] ??= {};
    holder[key] = value;
  }
  return pool;
}

/**
 * Sources that carry every part inside the bundle.
 * @type {() => import("./sources.mjs").Sources}
 */
export function inlinedSources() {
  /** @type {(value: unknown) => string} */
  const inlined = (value) => `unpackJson("${packed(json(value))}")`;
  const languages = [...new Set(listTools().flatMap((tool) => languagesOf(tool)))];
  return {
    prelude: `${PRELUDE} const POOLS = ${loaders(languages, (language) => inlined(poolOf(language)))};`,
    code: (tool) => [`import("./widgets/${tool}/index.ts")`],
    wasm: (name) => `unpack("${packed(wasmBytes(name))}")`,
    data: (_, value) => inlined(value),
    texts: (tool) =>
      loaders(languagesOf(tool), (language) => `POOLS[${json(language)}]().then(textsOf(${json(tool)}))`),
  };
}

/** @type {() => Promise<string>} */
export function buildSingleFile() {
  return bundled('import "./armorlab.ts";', inlinedSources());
}

/**
 * The loader, and each part that it may fetch, by name.
 * @type {() => Promise<{ loader: string, parts: Record<string, string> }>}
 */
export async function buildWikiPages() {
  /** @type {Map<string, string>} */
  const modules = new Map();
  /** @type {(name: string, source: string) => string} */
  const page = (name, source) => {
    modules.set(name, `${source}\nexport const release = "${RELEASE}";`);
    return `importPage(${json(name)}, "${RELEASE}")`;
  };
  /** @type {(name: string, content: string | Buffer) => string} */
  const packedPage = (name, content) =>
    `${page(name, `export default "${packed(content)}";`)}.then((page) => page.default)`;
  /** @type {(name: string, value: unknown) => string} */
  const data = (name, value) => `${packedPage(name, json(value))}.then(unpackJson)`;
  // In one page, since a copy of their shared code for each would take the file past PHP's usual limit on an upload.
  const widgets = listTools().map((tool) => `export * as ${tool} from "./widgets/${tool}/index.ts";`);
  /** @type {import("./sources.mjs").Sources} */
  const sources = {
    prelude: PRELUDE,
    code: (tool) => [`${page("widgets", widgets.join("\n"))}.then((page) => page.${tool})`],
    wasm: (name) => `${packedPage(`${name}-wasm`, wasmBytes(name))}.then(unpack)`,
    data,
    texts: (tool) =>
      loaders(
        languagesOf(tool),
        (language) => `${data(`texts-${language}`, poolOf(language))}.then(textsOf(${json(tool)}))`,
      ),
  };
  const loader = await bundled('import "./armorlab.ts";', sources);
  const parts = [];
  // A part may name another, which then joins the map.
  for (const [name, source] of modules) parts.push([name, await bundled(source, sources)]);
  const hash = hashOf(json([loader, parts]));
  /** @type {(text?: string) => string} */
  const released = (text = "") => text.replaceAll(RELEASE, hash);
  return { loader: released(loader), parts: Object.fromEntries(parts.map(([name, text]) => [name, released(text)])) };
}
