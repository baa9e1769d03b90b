// Trunk's hook: adds the crate's types to the bindings, and splits the larger wasm files.

import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { patched } from "../site/patch.mjs";
import { ROOT, write } from "../site/paths.mjs";
import { PROGRAMS, SPLIT } from "./files.mjs";
import { splitWasm } from "./split.mjs";

/** @type {(file: string) => string} */
const staged = (file) => join(process.env.TRUNK_STAGING_DIR ?? "", file);

const cargo = ["run", "--quiet", "--locked", "--features", "typescript", "--bin", "typescript"];
const printed = execFileSync("cargo", cargo, { cwd: ROOT, encoding: "utf8", stdio: ["ignore", "pipe", "inherit"] });
// The examples in the comments are Rust.
const types = patched(printed, /(^ \* ?\n)?^ \* ```\n.*?^ \* ```\n/gms, "");
write(staged("types.ts"), types);

const names = [...types.matchAll(/^export type (\w+)/gm)].map(([, name]) => name);
for (const name of PROGRAMS) {
  const file = staged(`${name}.d.ts`);
  write(file, `import type { ${names.join(", ")} } from "./types.ts";\n${readFileSync(file, "utf8")}`);
}
for (const name of SPLIT)
  splitWasm(staged(`${name}_bg.wasm`), staged(`${name}-first_bg.wasm`), staged(`${name}-sections_bg.wasm`));
