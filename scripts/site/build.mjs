// Writes the whole site around the wasm files in www/generated.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { wasmBytes } from "../wasm/files.mjs";
import { buildInlineScript, buildLibrary, buildPageWriter } from "./bundles.mjs";
import { buildCommand } from "./command.mjs";
import { writeDeclarations } from "./declarations.mjs";
import { writeLicences } from "./licences.mjs";
import { guideOf, languagesOf, messagesOf } from "./locales.mjs";
import { GENERATED, OUT, publicAddress, WWW, write } from "./paths.mjs";
import { toPng } from "./previews.mjs";
import { sourceOf } from "./repository.mjs";
import { buildSingleFile, buildWikiPages } from "./scripts-only.mjs";
import { stylesOf } from "./styles.mjs";

const address = publicAddress();
const source = sourceOf(process.env);
writeDeclarations();
const files = await buildLibrary();

const pageWriter = join(GENERATED, "page-writer.mjs");
await buildPageWriter(pageWriter);
/** @type {typeof import("../../www/pages/site.ts")} */
const { siteFiles } = await import(pathToFileURL(pageWriter).href);
const pages = await siteFiles({
  wasm: (name) => new WebAssembly.Module(wasmBytes(name)),
  messages: messagesOf,
  languages: languagesOf,
  guide: guideOf,
  styles: stylesOf,
  files,
  gadget: readFileSync(join(WWW, "wiki/gadget.js"), "utf8"),
  watchdog: (language) => buildInlineScript("watchdog", language ? [language] : undefined),
  headerScript: await buildInlineScript("header"),
  address,
  source,
  toPng,
  singleFile: await buildSingleFile(),
  wikiPages: await buildWikiPages(),
});
for (const [path, text] of Object.entries(pages)) write(join(OUT, path), text);

writeLicences("licenses.txt", ["node_modules/lit-html"]);
writeLicences("bin/licenses.txt", await buildCommand());
