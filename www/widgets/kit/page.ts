import { svg } from "lit-html";
import { itemIcon } from "../../art/items.ts";
import { slot } from "../../art/scenes.ts";
import type english from "../../locales/en/kit.json";
import type { CalculatorPage } from "../../pages/calculator-page.ts";
import { figures } from "./guide.ts";

declare module "../../locales/translator.ts" {
  interface CalculatorTexts {
    kit: typeof english;
  }
}

const PICTURED = [
  ...["netherite_helmet", "netherite_chestplate", "netherite_leggings", "netherite_boots"],
  ...["diamond_sword", "shield", "diamond_pickaxe", "elytra"],
];

export const page: CalculatorPage<"kit"> = {
  scene: svg`${PICTURED.map((item, place) => slot(itemIcon(item), 34 + 44 * (place % 4), 21 + 44 * Math.floor(place / 4), 40))}`,
  questions: [{ text: "question.kit", icon: itemIcon("netherite_chestplate"), link: "" }],
  guideFigures: figures,
  offeredInputs: ["edition", "difficulty", "material", "protection", "main-hand", "totems"],
  wikiExample: "material=diamond|protection=4|main-hand=diamond_sword,sharpness:5",
  wikiTable: "rows=protection|columns=unbreaking|material=diamond",
};
