import { readFileSync } from "node:fs";
import { join } from "node:path";
import { transformSync } from "esbuild";
import { buildSettingsOf } from "./calculators.mjs";
import { WWW } from "./paths.mjs";
import { remembered } from "./remembered.mjs";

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
    ...["shared/base", "shared/controls", ...buildSettingsOf(tool).sharedStyles, `${tool}/styles`].map((name) =>
      join(WWW, "widgets", `${name}.css`),
    ),
  );
}
