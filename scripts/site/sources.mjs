// The `armorlab:` modules, through which the same source finds its parts in each kind of build.

import { laterParts } from "../wasm/files.mjs";
import { listTools } from "./calculators.mjs";
import { languagesOf, messagesOf } from "./locales.mjs";
import { ROOT } from "./paths.mjs";
import {
  bindingsWithoutAddress,
  languagesModule,
  litWithoutGlobals,
  minifiedText,
  virtualModules,
} from "./plugins.mjs";
import { stylesOf } from "./styles.mjs";

const json = JSON.stringify;

/** @type {import("esbuild").BuildOptions} */
export const BROWSER = {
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

/** @type {(languages: string[], load: (language: string) => string) => string} */
export const loaders = (languages, load) => objectOf(languages, (language) => `() => ${load(language)}`);

/**
 * How a build gets at each thing, as an expression. One with no `firstWasm` always takes a whole wasm file.
 * @typedef {object} Sources
 * @property {string} [prelude] What the expressions need imported.
 * @property {(tool: string) => string[]} code
 * @property {(name: string) => string} wasm
 * @property {(tool: string) => string} [firstWasm]
 * @property {(name: string, value: unknown) => string} data
 * @property {(tool: string) => string} texts A function for each of its languages.
 */

/** @type {(sources: Sources) => import("esbuild").Plugin[]} */
export function pluginsFor({ prelude = "", code, wasm, firstWasm, data, texts }) {
  /** @type {(tool: string) => string} */
  const wasmOf = (tool) =>
    firstWasm && firstWasm(tool) !== wasm(tool)
      ? `(isWhole) => isWhole ? ${wasm(tool)} : ${firstWasm(tool)}`
      : `() => ${wasm(tool)}`;
  const tools = listTools();
  const modules = virtualModules((name) => {
    const isLaterPart = tools.some((tool) => laterParts(tool).some((part) => name === `wasm/${tool}-${part}`));
    if (isLaterPart && !firstWasm) return "export default () => {}";
    if (name.startsWith("wasm/")) return `${prelude} export default () => ${wasm(name.slice("wasm/".length))}`;
    if (name.startsWith("texts/")) return `${prelude} export default ${texts(name.slice("texts/".length))}`;
    if (name === "names")
      return `export default ${objectOf(tools, (tool) => objectOf(languagesOf(tool), (language) => json(messagesOf(tool, language).names)))}`;
    return `${prelude} export const code = ${objectOf(tools, (tool) => `() => Promise.all([${code(tool)}])`)};
      export const wasm = ${objectOf(tools, wasmOf)};
      export const styles = ${objectOf(tools, (tool) => `() => ${data(`${tool}-styles`, stylesOf(tool))}`)};
      export const messages = ${objectOf(tools, texts)};`;
  });
  return [languagesModule(), modules, minifiedText, litWithoutGlobals, bindingsWithoutAddress];
}
