// Splits a widget's wasm file into what its first screen calls, what its sections add, and what articles or some single
// exports add to both.

import { execFileSync } from "node:child_process";
import { readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";

/** The exports that a first screen needs: its own, and wasm-bindgen's. */
const FIRST_SCREEN = /^(overview|edit|threats|presets|memory|__wbindgen_.*|__externref_.*)$/;
/** Those that only the views for articles and the builder call. */
const FOR_ARTICLES = /sweeper|trimSnippet/;

/** @type {(program: string, ...options: string[]) => string} */
const binaryen = (program, ...options) => execFileSync(program, options, { encoding: "utf8" });

/**
 * Asks wasm-metadce which functions it would drop if some exports were the only ones.
 * @type {(file: string, isKept: (name: string) => boolean) => string[]}
 */
function unusedBy(file, isKept) {
  const exported = WebAssembly.Module.exports(new WebAssembly.Module(readFileSync(file)));
  const roots = exported.filter(({ name }) => isKept(name)).map(({ name }) => ({ name, export: name, root: true }));
  const graph = `${file}.json`;
  writeFileSync(graph, JSON.stringify(roots));
  const report = binaryen("wasm-metadce", file, "--graph-file", graph);
  rmSync(graph);
  return [...report.matchAll(/^unused: func\$(\S+)$/gm)].map(([, name = ""]) => name);
}

/**
 * The first part exports a table for each later one to fill, by which a widget knows it.
 * @type {(whole: string, apart: string[], fileOf: (part: string) => string) => void}
 */
export function splitWasm(whole, apart, fileOf) {
  const articles = unusedBy(whole, (name) => !FOR_ARTICLES.test(name));
  const alone = Object.fromEntries(apart.map((part) => [part, unusedBy(whole, (name) => name !== part)]));
  const taken = [articles, ...Object.values(alone)].flat();
  const sections = unusedBy(whole, (name) => FIRST_SCREEN.test(name)).filter((name) => !taken.includes(name));
  const [manifest, parts] = [`${whole}.txt`, Object.entries({ articles, sections, ...alone })];
  writeFileSync(manifest, parts.map(([part, functions]) => `${[part, ...functions].join("\n")}\n`).join("\n"));
  binaryen("wasm-split", whole, "--multi-split", "--manifest", manifest, "--out-prefix", whole, "-o", fileOf("first"));
  for (const [part] of parts) renameSync(`${whole}${part}.wasm`, fileOf(part));
  rmSync(manifest);
}
