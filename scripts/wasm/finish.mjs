// Trunk's hook: adds the crate's types to the bindings, and splits the larger wasm files.

import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { patched } from "../site/patch.mjs";
import { ROOT, write } from "../site/paths.mjs";
import { exportsApart, isSplit, programsOf } from "./files.mjs";
import { splitWasm } from "./split.mjs";

/** @type {(file: string) => string} */
const staged = (file) => join(process.env.TRUNK_STAGING_DIR ?? "", file);

const cargo = ["run", "--quiet", "--locked", "--features", "typescript", "--bin", "typescript"];
execFileSync("cargo", [...cargo, staged("")], { cwd: ROOT, stdio: "inherit" });
// The examples in the comments are Rust.
const types = patched(readFileSync(staged("types.ts"), "utf8"), /(^ \* ?\n)?^ \* ```\n.*?^ \* ```\n/gms, "");
write(staged("types.ts"), types);

/** @type {string[]} */
const tools = JSON.parse(readFileSync(staged("calculators.json"), "utf8"));
const names = [...types.matchAll(/^export type (\w+)/gm)].map(([, name]) => name);
for (const name of programsOf(tools)) {
  const file = staged(`${name}.d.ts`);
  write(file, `import type { ${names.join(", ")} } from "./types.ts";\n${readFileSync(file, "utf8")}`);
}
for (const name of tools.filter(isSplit))
  splitWasm(staged(`${name}_bg.wasm`), exportsApart(name), (part) => staged(`${name}-${part}_bg.wasm`));
