// Splits a widget's wasm file in two: what its first screen calls, and the rest, which loads with its sections.

import { execFileSync } from "node:child_process";
import { readFileSync, rmSync, writeFileSync } from "node:fs";

/** The exports that a first screen needs: its own, and wasm-bindgen's. */
const FIRST_SCREEN = /^(overview|edit|threats|memory|__wbindgen_.*|__externref_.*)$/;

/** @type {(program: string, ...options: string[]) => string} */
const binaryen = (program, ...options) => execFileSync(program, options, { encoding: "utf8" });

/**
 * Asks wasm-metadce which functions it would drop if the first screen's exports were the only ones.
 * @type {(file: string) => string[]}
 */
function unusedAtFirst(file) {
  const exported = WebAssembly.Module.exports(new WebAssembly.Module(readFileSync(file)));
  const roots = exported
    .filter(({ name }) => FIRST_SCREEN.test(name))
    .map(({ name }) => ({ name, export: name, root: true }));
  const graph = `${file}.json`;
  writeFileSync(graph, JSON.stringify(roots));
  const report = binaryen("wasm-metadce", file, "--graph-file", graph);
  rmSync(graph);
  return [...report.matchAll(/^unused: func\$(\S+)$/gm)].map(([, name = ""]) => name);
}

/**
 * The first part shares what the rest needs under names that start with `%`, by which a widget knows it.
 * @type {(whole: string, first: string, rest: string) => void}
 */
export function splitWasm(whole, first, rest) {
  const moved = ["--split-funcs", unusedAtFirst(whole).join(",")];
  binaryen("wasm-split", whole, ...moved, "--no-placeholders", "--export-prefix=%", "-o1", first, "-o2", rest);
}
