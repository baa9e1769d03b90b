// The types of lib/core.js and lib/armorlab.js.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { patched } from "./patch.mjs";
import { GENERATED, OUT, WWW, write } from "./paths.mjs";

/** @type {(path: string) => string} */
const read = (path) => readFileSync(path, "utf8");

/** @type {() => void} */
export function writeDeclarations() {
  /** @type {(text: string) => string} */
  const withoutImports = (text) => patched(text, /^import type [^;]*;\n/gm, "");
  const unpublished = [
    /export type InitInput.*/s,
    /^ *\[Symbol\.dispose\].*\n/gm,
    /\/\*\*\n[^\n]*\n \*\/\nexport function readLinkIn.*\n/,
  ];
  const published = unpublished.reduce(
    (text, part) => patched(text, part, ""),
    withoutImports(read(join(GENERATED, "api.d.ts"))),
  );
  const additions = withoutImports(read(join(WWW, "core-additions.d.ts")));
  write(join(OUT, "lib/core.d.ts"), [read(join(GENERATED, "types.ts")), published, additions].join("\n"));
  write(join(OUT, "lib/armorlab.d.ts"), patched(read(join(WWW, "events.d.ts")), "./generated/types.ts", "./core.js"));
}
