// What Trunk built, made ready for the bundler and the type checker.

import { execFileSync } from "node:child_process";
import { existsSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { forWidgets, withoutLoader } from "./glue.mjs";
import { patched } from "./patch.mjs";
import { GENERATED, OUT, ROOT, TOOLS, WWW, write } from "./paths.mjs";
import { shrinkWasm } from "./shrink.mjs";
import { splitWasm } from "./split.mjs";

const PROGRAMS = [...TOOLS, "export", "api"];
/** Those whose sections have a wasm file of their own. */
const SPLIT = ["armor", "durability", "anvil", "fight"];
/** A whole file serves where all of it is needed at once, and the two parts of it where a first screen must be light. */
export const WASM_FILES = [...PROGRAMS, ...SPLIT.flatMap((name) => [`${name}-first`, `${name}-sections`])];
/** Only a first part exports anything under the prefix that wasm-split is given. */
const EXTEND = `export const extend = async (fetchRest) =>
  Object.keys(wasm).some((name) => name[0] === "%") && WebAssembly.instantiate(await fetchRest(), { primary: wasm });\n`;
const EXTEND_TYPE = "export function extend(fetchRest: () => Promise<WebAssembly.Module>): Promise<unknown>;\n";

/** @type {(name: string) => string} */
export const firstPart = (name) => (SPLIT.includes(name) ? `${name}-first` : name);

/** @type {(path: string) => string} */
const read = (path) => readFileSync(path, "utf8");

/** @type {(name: string) => Buffer<ArrayBuffer>} */
export const wasmBytes = (name) => readFileSync(join(GENERATED, `${name}_bg.wasm`));

/** @type {(file: string) => Buffer} */
function take(file) {
  const content = readFileSync(join(OUT, file));
  rmSync(join(OUT, file));
  return content;
}

/** @type {() => void} */
export function collectBindings() {
  // Without Trunk's output, as when only the web code has changed, the last bindings serve.
  if (!existsSync(join(OUT, "api_bg.wasm"))) return;
  const cargo = ["run", "--quiet", "--locked", "--features", "typescript", "--bin", "typescript"];
  const printed = execFileSync("cargo", cargo, { cwd: ROOT, encoding: "utf8", stdio: ["ignore", "pipe", "inherit"] });
  // The examples in the comments are Rust.
  const types = patched(printed, /(^ \* ?\n)?^ \* ```\n.*?^ \* ```\n/gms, "");
  write(join(GENERATED, "types.ts"), types);
  const names = [...types.matchAll(/^export type (\w+)/gm)].map(([, name]) => name);
  for (const name of PROGRAMS) {
    const file = join(GENERATED, `${name}_bg.wasm`);
    write(file, take(`${name}_bg.wasm`));
    const glue = withoutLoader(String(take(`${name}.js`)));
    const shrunk = name === "api" ? undefined : shrinkWasm(file, forWidgets(glue));
    const isSplit = shrunk && SPLIT.includes(name);
    if (isSplit)
      splitWasm(file, join(GENERATED, `${name}-first_bg.wasm`), join(GENERATED, `${name}-sections_bg.wasm`), shrunk);
    write(join(GENERATED, `${name}.js`), (shrunk?.glue ?? glue) + (isSplit ? EXTEND : ""));
    write(
      join(GENERATED, `${name}.d.ts`),
      `import type { ${names.join(", ")} } from "./types.ts";\n${isSplit ? EXTEND_TYPE : ""}${take(`${name}.d.ts`)}`,
    );
  }
}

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
