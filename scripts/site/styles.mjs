import { readFileSync } from "node:fs";
import { join } from "node:path";
import { transformSync } from "esbuild";
import { WWW } from "./paths.mjs";
import { remembered } from "./remembered.mjs";

/**
 * The shared styles that each tool's first screen needs besides the basic ones.
 * @type {Record<string, string[]>}
 */
const PARTS = {
  armor: ["shared/data", "shared/inventory", "shared/tiles", "gear/styles"],
  anvil: ["shared/inventory", "shared/levels"],
  fight: ["shared/inventory", "shared/tiles", "shared/levels", "gear/styles"],
  durability: ["shared/data", "shared/figures", "shared/inventory", "shared/tiles"],
  tooltip: ["shared/data", "shared/figures"],
};
const BROWSERS = ["chrome111", "firefox121", "safari16.4"];

/** @type {(...paths: string[]) => string} */
export const minifiedCss = remembered((...paths) => {
  const source = paths.map((path) => readFileSync(path, "utf8")).join("");
  return transformSync(source, { loader: "css", minify: true, target: BROWSERS }).code.trim();
});

/**
 * A widget's whole style sheet.
 * @type {(tool: string) => string}
 */
export function stylesOf(tool) {
  return minifiedCss(
    ...["shared/base", "shared/controls", ...(PARTS[tool] ?? []), `${tool}/styles`].map((name) =>
      join(WWW, "widgets", `${name}.css`),
    ),
  );
}
