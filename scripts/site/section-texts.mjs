// The texts that only a calculator's sections and its views for articles use load with those.

import { readdirSync, readFileSync } from "node:fs";
import { join, sep } from "node:path";
import { WWW } from "./paths.mjs";

/** @type {(file: string) => boolean} */
const isLater = (file) => file.split(sep).some((name) => ["sections", "article"].includes(name));

/**
 * The source of the widgets: a tool's sections, and all the rest.
 * @type {(tool: string) => [sections: string, rest: string]}
 */
function sources(tool) {
  const files = ["widgets/shared", "widgets/article", "widgets/gear", `widgets/${tool}`, "charts", "loader"].flatMap(
    (folder) => readdirSync(join(WWW, folder), { recursive: true, encoding: "utf8" }).map((file) => join(folder, file)),
  );
  /** @type {(isSection: boolean) => string} */
  const joined = (isSection) =>
    files
      .filter((file) => file.endsWith(".ts") && isLater(file) === isSection)
      .map((file) => readFileSync(join(WWW, file), "utf8"))
      .join("\n");
  return [joined(true), joined(false)];
}

/**
 * Parts a tool's texts in two. One waits if only sections spell its key out or build keys of its family.
 * @type {<T>(tool: string, text: Record<string, T>) => [first: Record<string, T>, later: Record<string, T>]}
 */
export function partTexts(tool, text) {
  const [sections, rest] = sources(tool);
  /** @type {(code: string, key: string) => boolean} */
  const uses = (code, key) => code.includes(`"${key}"`) || code.includes(`\`${key.split(".")[0]}.$`);
  /** @type {(key: string) => boolean} */
  const waits = (key) => uses(sections, key) && !uses(rest, key);
  const entries = Object.entries(text);
  return [
    Object.fromEntries(entries.filter(([key]) => !waits(key))),
    Object.fromEntries(entries.filter(([key]) => waits(key))),
  ];
}
