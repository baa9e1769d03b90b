// The wasm files that Trunk leaves in www/generated.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { GENERATED, TOOLS } from "../site/paths.mjs";

export const PROGRAMS = [...TOOLS, "export", "api"];
/** Those whose sections have a wasm file of their own. */
export const SPLIT = ["armor", "durability", "anvil", "fight"];
/** A whole file serves where all of it is needed at once, and the two parts of it where a first screen must be light. */
export const WASM_FILES = [...PROGRAMS, ...SPLIT.flatMap((name) => [`${name}-first`, `${name}-sections`])];

/** @type {(name: string) => string} */
export const firstPart = (name) => (SPLIT.includes(name) ? `${name}-first` : name);

/** @type {(name: string) => Buffer<ArrayBuffer>} */
export const wasmBytes = (name) => readFileSync(join(GENERATED, `${name}_bg.wasm`));
