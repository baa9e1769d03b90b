// The scripts of lib/.

import { rmSync } from "node:fs";
import { basename, join } from "node:path";
import { pathToFileURL } from "node:url";
import { build } from "esbuild";
import { firstPart, wasmBytes, wasmNames } from "../wasm/files.mjs";
import { listTools } from "./calculators.mjs";
import { languagesOf, messagesOf } from "./locales.mjs";
import { hashOf, OUT, ROOT, WWW, write, writeHashed } from "./paths.mjs";
import {
  calculatorPagesModule,
  calculatorsModule,
  languagesModule,
  minifiedText,
  oneFirstChunk,
  virtualModules,
} from "./plugins.mjs";
import { BROWSER, loaders, pluginsFor } from "./sources.mjs";

const LIB = join(OUT, "lib");
const json = JSON.stringify;

/** @type {(name: string, value: unknown) => string} */
const dataFile = (name, value) => writeHashed(name, "js", `export default ${json(value)}`);

/**
 * Writes a tool's texts. Its languages share one hash, which it returns, so that the loader need not list one for each.
 * @type {(tool: string) => string}
 */
function writeTexts(tool) {
  const modules = languagesOf(tool).map((language) => [language, `export default ${json(messagesOf(tool, language))}`]);
  const hash = hashOf(json(modules));
  for (const [language, text = ""] of modules) write(join(LIB, `${tool}.${language}-${hash}.js`), text);
  return hash;
}

/**
 * The loader names the texts of the site's languages itself. Those of the others are listed in a file of their own,
 * which arrives long before the wasm does.
 * @type {(tool: string, fileOf: (language: string) => string) => string}
 */
function textLoaders(tool, fileOf) {
  /** @type {(languages: string[]) => string} */
  const imports = (languages) => loaders(languages, (language) => `import("./${fileOf(language)}")`);
  const list = writeHashed(`${tool}-languages`, "js", `export default ${imports(languagesOf(tool))}`);
  const listed = `(language) => [language, () => import("./${list}").then((list) => list.default[language]())]`;
  return `{...Object.fromEntries(${json(languagesOf(tool))}.map(${listed})), ...${imports(languagesOf("site"))}}`;
}

/**
 * Writes lib/. Returns the files that a tool's first screen needs in a language.
 * @type {() => Promise<(tool: string, language: string) => string[]>}
 */
export async function buildLibrary() {
  const wasmFiles = new Map(wasmNames().map((name) => [name, writeHashed(name, "wasm", wasmBytes(name))]));
  /** @type {Map<string, string>} */
  const textHashes = new Map();
  /** @type {(tool: string, language: string) => string} */
  const textsFile = (tool, language) => `${tool}.${language}-${textHashes.get(tool)}.js`;
  /** @type {Map<string, string[]>} */
  const chunks = new Map();
  /** @type {(name: string) => string} */
  const wasm = (name) => `new URL("./${wasmFiles.get(name)}", import.meta.url)`;
  const plugins = pluginsFor({
    code: (tool) => (chunks.get(tool) ?? []).map((file) => `import("./${file}")`),
    wasm,
    firstWasm: (tool) => wasm(firstPart(tool)),
    data: (name, value) => `import("./${dataFile(name, value)}")`,
    texts: (tool) => textLoaders(tool, (language) => textsFile(tool, language)),
  });
  const options = { ...BROWSER, outdir: LIB, plugins };

  for (const tool of listTools()) {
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
    const firstChunks = [path, ...imported].map((file) => basename(file));
    chunks.set(tool, firstChunks);
    textHashes.set(tool, writeTexts(tool));
  }
  textHashes.set("my-kits", writeTexts("my-kits"));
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
      "own-kit": "www/pages/kits/own-kit.ts",
      "my-kits": "www/pages/kits/dialog.ts",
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
  return (tool, language) => [
    wasmFiles.get(firstPart(tool)) ?? "",
    ...(chunks.get(tool) ?? []),
    textsFile(tool, language),
  ];
}

/**
 * A script that pages carry inline, for pages in some languages.
 * @type {(name: string, languages?: string[]) => Promise<string>}
 */
export async function buildInlineScript(name, languages) {
  const plugins = [languagesModule(languages)];
  const entryPoints = [`www/pages/scripts/${name}.ts`];
  const { outputFiles } = await build({ ...BROWSER, format: "iife", entryPoints, plugins, write: false });
  return outputFiles[0]?.text.trim() ?? "";
}

/**
 * The page writer, bundled for Node.
 * @type {() => Promise<typeof import("../../www/pages/site.ts")>}
 */
export async function loadPageWriter() {
  // Inside the checkout, so that it finds the packages.
  const outfile = join(ROOT, `target/page-writer-${process.pid}.mjs`);
  const plugins = [
    languagesModule(),
    calculatorsModule(),
    calculatorPagesModule(),
    virtualModules(() => "export default () => {}"),
    minifiedText,
  ];
  await build({
    absWorkingDir: ROOT,
    entryPoints: ["www/pages/site.ts"],
    outfile,
    bundle: true,
    format: "esm",
    platform: "node",
    packages: "external",
    plugins,
  });
  return import(pathToFileURL(outfile).href).finally(() => rmSync(outfile));
}
