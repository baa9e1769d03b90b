// The service worker, with the list of a release's files.

import { createHash } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { build } from "esbuild";
import { firstPart } from "../wasm/files.mjs";
import { listTools } from "./calculators.mjs";
import { OUT } from "./paths.mjs";
import { BROWSER } from "./sources.mjs";

/** @type {(path: string) => Buffer} */
const read = (path) => readFileSync(join(OUT, path));

/**
 * All of lib/ but the API, and the whole wasm files that only the views for articles take. Their names hold a hash, so
 * one from the network cannot be of another release.
 * @type {() => string[]}
 */
function libraryFiles() {
  const whole = ["api", ...listTools().filter((tool) => firstPart(tool) !== tool)];
  const spared = new RegExp(`^(core\\.js|.*\\.d\\.ts|(${whole.join("|")})-[\\da-f]{8}\\.wasm)$`);
  return readdirSync(join(OUT, "lib")).flatMap((name) => (spared.test(name) ? [] : `lib/${name}`));
}

/**
 * With `isChecked`, a browser takes a release only if every file is byte for byte as built, so that an upload that is
 * half done, or a stale copy at a CDN, cannot mix two releases.
 * @type {(pages: string[], isChecked: boolean) => Promise<void>}
 */
export async function buildWorker(pages, isChecked) {
  const needed = [...pages.filter((path) => !/^(previews\/|sitemap|\.)/.test(path)), ...libraryFiles()];
  const entries = [...new Set(needed)].sort().map((path) => {
    const hash = createHash("sha256").update(read(path)).digest("base64");
    const url = `./${path.replace(/index\.html$/, "")}`;
    return { url, revision: hash.slice(0, 8), ...(isChecked && { integrity: `sha256-${hash}` }) };
  });
  await build({
    ...BROWSER,
    format: "iife",
    entryPoints: ["www/pages/offline/worker.ts"],
    outfile: join(OUT, "offline.js"),
    define: { RELEASE_FILES: JSON.stringify(entries), "process.env.NODE_ENV": '"production"' },
  });
}
