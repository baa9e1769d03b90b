// The pages of the site's menu.

import { CALCULATOR_PAGES } from "armorlab:calculator-pages";
import type { SVGTemplateResult } from "lit-html";
import type { Tool } from "../generated/types.ts";
import { TOOLS } from "../headless.ts";
import { BUILDER_SCENE } from "./builder/scene.ts";

export type Page = Tool | "embed";
export const PAGES: Page[] = [...TOOLS, "embed"];

export function sceneOf(page: Page): SVGTemplateResult {
  return page === "embed" ? BUILDER_SCENE : CALCULATOR_PAGES[page].scene;
}
