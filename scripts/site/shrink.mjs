// Makes a widget's wasm file small, with Binaryen.

import { execFileSync, spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { withoutDeadCode } from "./dead-code.mjs";
import { patched } from "./patch.mjs";

const ROUND = ["--flatten", "--rereloop", "-Oz"];
const PASSES = [
  ...["--strip-debug", "--strip-producers", "--strip-target-features", "--zero-filled-memory", "--low-memory-unused"],
  ...["--one-caller-inline-max-function-size=30", "-Oz", ...ROUND, ...ROUND, "-Oz"],
  "--minify-imports-and-exports-and-modules",
];
/** What Binaryen then calls the module that the file imports from. */
const SHORT_MODULE = "a";

/** @type {(program: string, options: string[], input?: Buffer | string) => string} */
export const binaryen = (program, options, input) =>
  execFileSync(program, options, { input, encoding: "utf8", maxBuffer: 2 ** 28, stdio: ["pipe", "pipe", "pipe"] });

/**
 * Shrinks a file in place. Its imports and exports get short names, so its glue code changes too.
 * @type {(file: string, glue: string) => { glue: string, features: string[], exports: Map<string, string> }}
 */
export function shrinkWasm(file, glue) {
  const features = binaryen("wasm-opt", [file, "--print-features"]).match(/--enable-\S+/g) ?? [];
  // Cargo's build of Binaryen has no wasm-dis.
  const source = spawnSync("wasm-dis", ["--version"]).error
    ? readFileSync(file)
    : withoutDeadCode(binaryen("wasm-dis", [file]), glue);
  const printed = binaryen("wasm-opt", ["-", ...features, ...PASSES, "-o", file], source);
  const names = new Map([...printed.matchAll(/^(\S+) => (\S+)$/gm)].map(([, long = "", short = ""]) => [long, short]));
  if (names.size === 0) throw new Error("wasm-opt listed no short names. Update this step to its new form.");
  const renamed = glue.replace(/(?<=\bwasm\.)\w+|\b__wb\w+(?=: function)/g, (name) => names.get(name) ?? name);
  return { glue: patched(renamed, /"\.\/\w+_bg\.js"(?=:)/, SHORT_MODULE), features, exports: names };
}
