// Splits a widget's wasm file in two: what its first screen calls, and the rest, which loads with its sections.

import { spawnSync } from "node:child_process";
import { copyFileSync, writeFileSync } from "node:fs";
import { binaryen } from "./shrink.mjs";

/** The exports that a first screen calls: its own, and wasm-bindgen's. */
const FIRST_SCREEN = /^(overview|edit|threats|__(?!wbg_sweeper|wbg_searcher))/;
const EMPTY_MODULE = Uint8Array.of(0, 0x61, 0x73, 0x6d, 1, 0, 0, 0);

/** @type {(text: string, pattern: RegExp) => string[][]} */
const matches = (text, pattern) => [...text.matchAll(pattern)].map((match) => match.slice(1));

/**
 * The functions that the first screen cannot reach. One in a table may be called from anywhere, so it stays.
 * @type {(text: string, firstExports: string[]) => string[]}
 */
function unreachedAtFirst(text, firstExports) {
  const bodies = matches(text, /^ \(func \$(\S+)(.*?)^ \)/gms);
  const callees = new Map(
    bodies.map(([name = "", body = ""]) => [name, matches(body, /(?:call|ref\.func) \$([^\s)]+)/g).flat()]),
  );
  const exported = matches(text, /\(export "(.*?)" \(func \$([^\s)]+)/g);
  const reached = new Set([
    ...exported.filter(([name = ""]) => firstExports.includes(name)).map(([, inner = ""]) => inner),
    ...matches(text, /^ \((?:elem \S+(?: \(table \S+\))?|start) (.*)/gm).flatMap(([list = ""]) =>
      matches(list, /\$([^\s)]+)/g).flat(),
    ),
  ]);
  for (const name of reached) for (const callee of callees.get(name) ?? []) reached.add(callee);
  const unreached = [...callees.keys()].filter((name) => !reached.has(name));
  if (unreached.length === 0 || unreached.length === callees.size)
    throw new Error("The text of wasm-dis is not as expected. Update this step to its new form.");
  return unreached;
}

/**
 * Functions of a size are often alike, and gzip gains when they stand together.
 * @type {(text: string) => string}
 */
function sortedBySize(text) {
  const functions = /^ \(func \$.*?^ \)\n/gms;
  const sorted = text.match(functions)?.sort((one, other) => one.length - other.length) ?? [];
  return text.replace(functions, () => sorted.shift() ?? "");
}

/**
 * Writes a file's two parts. Cargo's build of Binaryen has no wasm-split; then the first is the whole.
 * @type {(whole: string, first: string, rest: string, shrunk: { features: string[], exports: Map<string, string> }) => void}
 */
export function splitWasm(whole, first, rest, { features, exports }) {
  if (!String(spawnSync("wasm-split", ["--help"]).stdout).includes("--no-placeholders")) {
    console.warn("Binaryen 121 or later, with its wasm-split, would make the pages lighter.");
    copyFileSync(whole, first);
    writeFileSync(rest, EMPTY_MODULE);
    return;
  }
  const firstExports = [...exports].filter(([long]) => FIRST_SCREEN.test(long)).map(([, short]) => short);
  const moved = ["--split-funcs", unreachedAtFirst(binaryen("wasm-dis", [whole]), firstExports).join(",")];
  const files = ["-o1", first, "-o2", rest];
  binaryen("wasm-split", [whole, ...features, ...moved, "--no-placeholders", "--export-prefix=%", ...files]);
  binaryen(
    "wasm-opt",
    ["-", ...features, "-Oz", "-o", first],
    sortedBySize(binaryen("wasm-dis", [first, ...features])),
  );
}
