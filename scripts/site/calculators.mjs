// What the build knows of the calculators.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "./paths.mjs";
import { remembered } from "./remembered.mjs";

/**
 * A calculator's build.json.
 * @typedef {object} BuildSettings
 * @property {string[]} texts The files of a language's folder that its texts are made of. A later one overrides.
 * @property {string[]} sharedStyles The style sheets in www/widgets that its first screen needs besides the basic ones.
 * @property {boolean} splitsWasm Whether its sections have a wasm file of their own.
 * @property {string[]} [exportsApart] Those that each have a wasm file of their own, beside the sections'.
 * @property {boolean} [takesEnglishNames] For one that was released with fewer languages: pages in the others got
 *   English then, and may hold its names.
 */

/** @type {(path: string) => any} */
function readJson(path) {
  try {
    return JSON.parse(readFileSync(join(ROOT, path), "utf8"));
  } catch (error) {
    throw new Error(`${path}: ${error}`);
  }
}

/**
 * The crate's calculators, in the order of the menu. It is read on demand, since Trunk's hook runs before it exists.
 * @type {() => string[]}
 */
export const listTools = remembered(() => readJson("www/generated/calculators.json"));

/** @type {(tool: string) => BuildSettings} */
export const buildSettingsOf = remembered((tool) => {
  const path = `www/widgets/${tool}/build.json`;
  const settings = readJson(path);
  for (const list of ["texts", "sharedStyles"])
    if (!Array.isArray(settings[list])) throw new Error(`${path} must give "${list}", as a list of files`);
  if (typeof settings.splitsWasm !== "boolean") throw new Error(`${path} must give "splitsWasm", as true or false`);
  return settings;
});
