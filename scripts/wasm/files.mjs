// The wasm files that Trunk leaves in www/generated.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { buildSettingsOf, listTools } from "../site/calculators.mjs";
import { GENERATED } from "../site/paths.mjs";

/**
 * Whether a calculator's sections have a wasm file of their own. Trunk's hook may ask, as this reads nothing generated.
 * @type {(tool: string) => boolean}
 */
export const isSplit = (tool) => buildSettingsOf(tool).splitsWasm;

/** @type {(tool: string) => string[]} */
export const exportsApart = (tool) => buildSettingsOf(tool).exportsApart ?? [];

/** @type {(tool: string) => string[]} */
export const laterParts = (tool) => ["sections", "articles", ...exportsApart(tool)];

/** @type {(tools: string[]) => string[]} */
export const programsOf = (tools) => [...tools, "export", "my_kits", "api"];

/**
 * A whole file serves where all of it is needed at once, and its parts where a first screen must be light.
 * @type {() => string[]}
 */
export function wasmNames() {
  const tools = listTools();
  return [
    ...programsOf(tools),
    ...tools.filter(isSplit).flatMap((tool) => ["first", ...laterParts(tool)].map((part) => `${tool}-${part}`)),
  ];
}

/** @type {(tool: string) => string} */
export const firstPart = (tool) => (isSplit(tool) ? `${tool}-first` : tool);

/** @type {(name: string) => Buffer<ArrayBuffer>} */
export const wasmBytes = (name) => readFileSync(join(GENERATED, `${name}_bg.wasm`));
