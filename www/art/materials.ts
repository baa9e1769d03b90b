import type { TemplateResult } from "lit-html";
import { COLOURS } from "./armor.ts";
import { drawing } from "./drawing.ts";

const INGOT = "M1.5 9.5l9-4.5 4 2v3l-9 4-4-1.5z";
const GEM = "M5 3h6l3 4-6 7-6-7z";
const BLOCK = "M8 2l5.5 2.5v7L8 14l-5.5-2.5v-7z";
const HIDE = "M3 3l3 1h4l3-1-1 5 1 5-3-1H6l-3 1 1-5z";

const LOOKS: Record<string, [fill: string, shape: string]> = {
  copper_ingot: [COLOURS.copper, INGOT],
  gold_ingot: [COLOURS.golden, INGOT],
  iron_ingot: [COLOURS.iron, INGOT],
  netherite_ingot: [COLOURS.netherite, INGOT],
  diamond: [COLOURS.diamond, GEM],
  leather: [COLOURS.leather, HIDE],
  turtle_scute: [COLOURS.turtle, HIDE],
  armadillo_scute: ["#b9807a", HIDE],
  phantom_membrane: ["#cfc6ae", HIDE],
  breeze_rod: ["#9db0e8", "M2 12.5L12.5 2 14 3.5 3.5 14z"],
  cobblestone: ["#969a9e", BLOCK],
  oak_planks: ["#d1a566", BLOCK],
};

/** What repairs an item. */
export function materialIcon(id: string): TemplateResult | undefined {
  const look = LOOKS[id];
  return look && drawing([look]);
}
