// The texts that a calculator's first screen does not use load with the code that does.

import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { WWW } from "./paths.mjs";

/** @type {(folder: string) => string[]} */
const sourcesIn = (folder) =>
  readdirSync(join(WWW, folder), { recursive: true, encoding: "utf8" })
    .filter((file) => file.endsWith(".ts"))
    .map((file) => readFileSync(join(WWW, folder, file), "utf8"));

const ALL_CODE = ["widgets", "charts"].flatMap(sourcesIn).join("\n");

/**
 * Whether some code spells a key out, or builds keys of its family.
 * @type {(code: string, key: string) => boolean}
 */
const uses = (code, key) => code.includes(`"${key}"`) || code.includes(`\`${key.split(".")[0]}.$`);

/**
 * Parts a tool's texts in two, given the bundled code of its first screen. A key that no code shows stays in the first.
 * @type {<T>(firstCode: string, text: Record<string, T>) => [first: Record<string, T>, later: Record<string, T>]}
 */
export function partTexts(firstCode, text) {
  /** @type {(key: string) => boolean} */
  const waits = (key) => uses(ALL_CODE, key) && !uses(firstCode, key);
  const entries = Object.entries(text);
  return [
    Object.fromEntries(entries.filter(([key]) => !waits(key))),
    Object.fromEntries(entries.filter(([key]) => waits(key))),
  ];
}
