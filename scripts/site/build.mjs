// Writes the whole site around the wasm files in www/generated.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { wasmBytes } from "../wasm/files.mjs";
import { buildInlineScript, buildLibrary, loadPageWriter } from "./bundles.mjs";
import { buildCommand } from "./command.mjs";
import { writeDeclarations } from "./declarations.mjs";
import { writeLicences } from "./licences.mjs";
import { guideOf, languagesOf, messagesOf } from "./locales.mjs";
import { buildWorker } from "./offline.mjs";
import { OUT, publicAddress, WWW, write } from "./paths.mjs";
import { toPng } from "./previews.mjs";
import { sourceOf } from "./repository.mjs";
import { buildSingleFile, buildWikiPages } from "./scripts-only.mjs";
import { stylesOf } from "./styles.mjs";

/** @type {(files: Record<string, string | Uint8Array>) => void} */
function writeAll(files) {
  for (const [path, content] of Object.entries(files)) write(join(OUT, path), content);
}

const address = publicAddress();
const source = sourceOf(process.env);
const [files, { siteFiles, kitFiles }] = await Promise.all([buildLibrary(), loadPageWriter()]);
/** @type {import("../../www/pages/site.ts").Built} */
const built = {
  wasm: (name) => new WebAssembly.Module(wasmBytes(name)),
  messages: messagesOf,
  languages: languagesOf,
  guide: guideOf,
  styles: stylesOf,
  files,
  watchdog: (language) => buildInlineScript("watchdog", language ? [language] : undefined),
  headerScript: await buildInlineScript("header"),
  address,
  source,
  toPng,
};
const pages = await siteFiles(built);
writeAll(pages);
// The development server adds a script to each page.
await buildWorker(Object.keys(pages), !process.argv.includes("--served"));
writeLicences("licenses.txt", [
  "node_modules/lit-html",
  "node_modules/fastest-levenshtein",
  "node_modules/serwist",
  "node_modules/idb",
]);
// The pages can be served now. What follows is only downloaded.
process.send?.("pages");

const gadget = readFileSync(join(WWW, "wiki/gadget.js"), "utf8");
const luaModule = readFileSync(join(WWW, "wiki/module.lua"), "utf8");
writeAll(
  kitFiles(built, { gadget, luaModule, singleFile: await buildSingleFile(), wikiPages: await buildWikiPages() }),
);
writeDeclarations();
writeLicences("bin/licenses.txt", await buildCommand());
