// esbuild plugins. The modules that they supply are declared in www/assets.d.ts.

import { readFileSync } from "node:fs";
import { join, relative } from "node:path";
import { transform } from "esbuild";
import { listTools } from "./calculators.mjs";
import { languagesOf, messagesOf } from "./locales.mjs";
import { patched } from "./patch.mjs";
import { ROOT, WWW } from "./paths.mjs";
import { minifiedCss } from "./styles.mjs";

/** @typedef {import("esbuild").Plugin} Plugin */

/**
 * Supplies the `armorlab:` modules from a function of their name.
 * @type {(source: (name: string) => string) => Plugin}
 */
export function virtualModules(source) {
  return {
    name: "virtual-modules",
    setup(build) {
      build.onResolve({ filter: /^armorlab:/ }, ({ path }) => ({
        path: path.slice("armorlab:".length),
        namespace: "armorlab",
      }));
      build.onLoad({ filter: /./, namespace: "armorlab" }, ({ path }) => ({ contents: source(path), resolveDir: WWW }));
    },
  };
}

/**
 * Supplies `armorlab:languages`, with the loader's own texts in some of them. It goes before `virtualModules`.
 * @type {(spoken?: string[]) => Plugin}
 */
export function languagesModule(spoken = languagesOf("loader")) {
  const texts = Object.fromEntries(spoken.map((language) => [language, messagesOf("loader", language).text]));
  const contents = `export const SITE_LANGUAGES = ${JSON.stringify(languagesOf("site"))};
    export const MINECRAFT_LANGUAGES = ${JSON.stringify(languagesOf("armor"))};
    export const LOADER_TEXTS = ${JSON.stringify(texts)};`;
  return {
    name: "languages",
    setup(build) {
      build.onResolve({ filter: /^armorlab:languages$/ }, ({ path }) => ({ path, namespace: "languages" }));
      build.onLoad({ filter: /./, namespace: "languages" }, () => ({ contents }));
    },
  };
}

/**
 * Supplies `armorlab:NAME`, which gathers one export from the same file in every calculator's folder, by id. It goes
 * before `virtualModules`.
 * @type {(module: { name: string, file: string, each: string, all: string }) => Plugin}
 */
function gatheringModule({ name, file, each, all }) {
  const imports = listTools().map(
    (tool, place) => `import { ${each} as part${place} } from "./widgets/${tool}/${file}";`,
  );
  const entries = listTools().map((tool, place) => `"${tool}": part${place}`);
  const contents = `${imports.join("\n")}\nexport const ${all} = { ${entries.join(", ")} };`;
  return {
    name,
    setup(build) {
      build.onResolve({ filter: new RegExp(`^armorlab:${name}$`) }, ({ path }) => ({ path, namespace: name }));
      build.onLoad({ filter: /./, namespace: name }, () => ({ contents, resolveDir: WWW }));
    },
  };
}

/** @type {() => Plugin} */
export const calculatorsModule = () =>
  gatheringModule({ name: "calculators", file: "index.ts", each: "calculator", all: "CALCULATORS" });

/** @type {() => Plugin} */
export const calculatorPagesModule = () =>
  gatheringModule({ name: "calculator-pages", file: "page.ts", each: "page", all: "CALCULATOR_PAGES" });

/** @type {Plugin} */
export const minifiedText = {
  name: "minified-text",
  setup(build) {
    build.onLoad({ filter: /\.css$/ }, ({ path }) => ({ contents: minifiedCss(path), loader: "text" }));
    // The indentation inside templates would otherwise ship. No template of ours has text that depends on it.
    build.onLoad({ filter: /[\\/]www[\\/](widgets|charts|art)[\\/].*\.ts$/ }, ({ path }) => ({
      contents: readFileSync(path, "utf8").replace(/^ +/gm, ""),
      loader: "ts",
    }));
  },
};

/**
 * lit-html notes its version on the global object. A guest in another's page leaves no such trace.
 * @type {Plugin}
 */
export const litWithoutGlobals = {
  name: "lit-without-globals",
  setup(build) {
    build.onLoad({ filter: /lit-html[\\/]lit-html\.js$/ }, ({ path }) => ({
      contents: patched(readFileSync(path, "utf8"), "=globalThis", "={trustedTypes:globalThis.trustedTypes}"),
    }));
  },
};

/**
 * The bindings name a wasm file beside them, as a default that we never use. Users' bundlers would look for that file.
 * @type {Plugin}
 */
export const bindingsWithoutAddress = {
  name: "bindings-without-address",
  setup(build) {
    build.onLoad({ filter: /[\\/]generated[\\/]\w+\.js$/ }, async ({ path }) => ({
      contents: (await transform(readFileSync(path), { define: { "import.meta.url": "undefined" } })).code,
    }));
  },
};

/**
 * Makes each part that is fetched later import all of an entry's code. That code then stays in one chunk, which
 * compresses better than a chunk for each combination of its users.
 * @type {(entry: string) => Plugin}
 */
export function oneFirstChunk(entry) {
  return {
    name: "one-first-chunk",
    setup(build) {
      build.onResolve({ filter: /^\./ }, ({ kind, path, resolveDir }) =>
        kind === "dynamic-import" ? { path: relative(ROOT, join(resolveDir, path)), namespace: "later" } : undefined,
      );
      build.onLoad({ filter: /./, namespace: "later" }, ({ path }) => ({
        contents: `import ${JSON.stringify(`./${entry}`)}; export * from ${JSON.stringify(`./${path}`)};`,
        resolveDir: ROOT,
      }));
    },
  };
}
