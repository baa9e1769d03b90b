// The scripts of lib/, and the single-file build.

import { basename, join } from "node:path";
import { build } from "esbuild";
import { WASM_FILES, wasmBytes } from "./bindings.mjs";
import { languagesOf, messagesOf } from "./locales.mjs";
import { OUT, ROOT, TOOLS, WWW, writeHashed } from "./paths.mjs";
import { litWithoutGlobals, minifiedText, oneFirstChunk, virtualModules } from "./plugins.mjs";
import { partTexts } from "./section-texts.mjs";
import { stylesOf } from "./styles.mjs";

const LIB = join(OUT, "lib");
const json = JSON.stringify;

/** @type {import("esbuild").BuildOptions} */
const BROWSER = {
  absWorkingDir: ROOT,
  bundle: true,
  minify: true,
  format: "esm",
  target: "es2022",
  charset: "utf8",
  legalComments: "none",
};

/** @type {(keys: string[], value: (key: string) => string) => string} */
const objectOf = (keys, value) => `{${keys.map((key) => `${json(key)}:${value(key)}`).join(",")}}`;

/**
 * How a build gets at each thing, as source code.
 * @typedef {{ code(tool: string): string[], wasm(name: string): string, data(name: string, value: unknown): string, texts(tool: string, language: string): string }} Sources
 * @type {(sources: Sources) => import("esbuild").Plugin[]}
 */
function pluginsFor({ code, wasm, data, texts }) {
  const modules = virtualModules((name) => {
    if (name.startsWith("wasm/")) return `export default () => ${wasm(name.slice("wasm/".length))}`;
    if (name === "names")
      return `export default ${objectOf(TOOLS, (tool) => objectOf(languagesOf(tool), (language) => json(messagesOf(tool, language).names)))}`;
    return `export const code = ${objectOf(TOOLS, (tool) => `() => Promise.all([${code(tool).map((file) => `import(${json(file)})`)}])`)};
      export const wasm = ${objectOf(TOOLS, (tool) => `() => ${wasm(tool)}`)};
      export const styles = ${objectOf(TOOLS, (tool) => data(`${tool}-styles`, stylesOf(tool)))};
      export const messages = ${objectOf(TOOLS, (tool) => objectOf(languagesOf(tool), (language) => texts(tool, language)))};`;
  });
  return [modules, minifiedText, litWithoutGlobals];
}

/**
 * Writes lib/. Returns the files that a tool's first screen needs in a language.
 * @type {() => Promise<(tool: string, language: string) => string[]>}
 */
export async function buildLibrary() {
  const wasmFiles = new Map(WASM_FILES.map((name) => [name, writeHashed(name, "wasm", wasmBytes(name))]));
  /** @type {(name: string, value: unknown) => string} */
  const dataFile = (name, value) => writeHashed(name, "js", `export default ${json(value)}`);
  /** @type {(tool: string, language: string) => string} */
  const textsFile = (tool, language) => {
    const { text, names } = messagesOf(tool, language);
    const [first, later] = partTexts(tool, text);
    const more =
      Object.keys(later).length > 0
        ? `()=>import("./${dataFile(`${tool}.${language}-sections`, later)}")`
        : "undefined";
    return writeHashed(
      `${tool}.${language}`,
      "js",
      `export default {text:${json(first)},names:${json(names)},more:${more}}`,
    );
  };
  /** @type {Map<string, string[]>} */
  const chunks = new Map();
  const plugins = pluginsFor({
    code: (tool) => (chunks.get(tool) ?? []).map((file) => `./${file}`),
    wasm: (name) => `new URL("./${wasmFiles.get(name)}", import.meta.url)`,
    data: (name, value) => `() => import("./${dataFile(name, value)}")`,
    texts: (tool, language) => `() => import("./${textsFile(tool, language)}")`,
  });
  const options = { ...BROWSER, outdir: LIB, plugins };

  for (const tool of TOOLS) {
    // Built apart: chunks shared between tools would cost every page more requests than they save the rare page with two.
    const entry = `www/widgets/${tool}/index.ts`;
    const { metafile } = await build({
      ...options,
      plugins: [oneFirstChunk(entry), ...plugins],
      entryPoints: { [tool]: entry },
      splitting: true,
      metafile: true,
      entryNames: "[name]-[hash]",
      chunkNames: `${tool}-[hash]`,
    });
    const [path = "", output] =
      Object.entries(metafile.outputs).find(([, { entryPoint }]) => entryPoint === entry) ?? [];
    const imported = output?.imports.filter(({ kind }) => kind === "import-statement").map((file) => file.path) ?? [];
    chunks.set(
      tool,
      [path, ...imported].map((file) => basename(file)),
    );
  }
  /** @type {import("esbuild").Plugin} */
  const alreadyBuilt = {
    name: "already-built",
    setup: ({ onResolve }) => onResolve({ filter: /^\.\//, namespace: "armorlab" }, () => ({ external: true })),
  };
  const scripts = join(WWW, "pages/scripts");
  await build({
    ...options,
    plugins: [alreadyBuilt, ...plugins],
    entryPoints: {
      armorlab: "www/armorlab.ts",
      builder: "www/pages/builder/builder.ts",
      page: join(scripts, "page.ts"),
      home: join(scripts, "home.ts"),
      frame: join(scripts, "frame.ts"),
    },
  });
  // Not minified: bundlers that take it in must still see the comments meant for them.
  await build({ ...options, minify: false, entryPoints: ["www/core.ts"] });
  await build({
    ...options,
    format: "iife",
    entryPoints: [join(scripts, "front.ts"), join(scripts, "frame-resizer.ts")],
  });
  return (tool, language) => [wasmFiles.get(tool) ?? "", ...(chunks.get(tool) ?? []), textsFile(tool, language)];
}

/**
 * Everything in one module, in ASCII so that a wiki's Unicode normalisation cannot change it.
 * @type {() => Promise<string>}
 */
export async function buildSingleFile() {
  /** @type {(value: unknown) => string} */
  const inlined = (value) => `((module) => async () => module)({ default: ${json(value)} })`;
  const plugins = pluginsFor({
    code: (tool) => [`./widgets/${tool}/index.ts`],
    wasm: (name) =>
      `Uint8Array.from(atob(${json(wasmBytes(name).toString("base64"))}), (letter) => letter.charCodeAt(0))`,
    data: (_, value) => inlined(value),
    texts: (tool, language) => inlined(messagesOf(tool, language)),
  });
  const { outputFiles } = await build({
    ...BROWSER,
    charset: "ascii",
    plugins,
    entryPoints: ["www/armorlab.ts"],
    write: false,
  });
  return outputFiles[0]?.text ?? "";
}

/**
 * A script that pages carry inline.
 * @type {(name: string) => Promise<string>}
 */
export async function buildInlineScript(name) {
  const entryPoints = [`www/pages/scripts/${name}.ts`];
  const { outputFiles } = await build({ ...BROWSER, format: "iife", entryPoints, write: false });
  return outputFiles[0]?.text.trim() ?? "";
}

/**
 * The page writer, bundled for Node.
 * @type {(outfile: string) => Promise<unknown>}
 */
export function buildPageWriter(outfile) {
  const plugins = [virtualModules(() => "export default () => {}"), minifiedText];
  return build({
    absWorkingDir: ROOT,
    entryPoints: ["www/pages/site.ts"],
    outfile,
    bundle: true,
    format: "esm",
    platform: "node",
    packages: "external",
    plugins,
  });
}
