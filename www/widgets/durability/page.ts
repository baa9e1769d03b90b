import { svg } from "lit-html";
import { itemIcon } from "../../art/items.ts";
import { slot } from "../../art/scenes.ts";
import type english from "../../locales/en/durability.json";
import type { CalculatorPage } from "../../pages/calculator-page.ts";
import { figures } from "./guide.ts";

declare module "../../locales/translator.ts" {
  interface CalculatorTexts {
    durability: typeof english;
  }
}

const BELL = [2, 4, 9, 17, 28, 40, 50, 54, 50, 40, 28, 17, 9, 4, 2];

export const page: CalculatorPage<"durability"> = {
  scene: svg`${slot(itemIcon("diamond_pickaxe"), 22, 30, 66)}
    <path d="M30 87h50v4H30z" fill="#0a0f18" /><path d="M30 87h34v4H30z" fill="#6fdc5a" />
    <path d=${BELL.map((height, place) => `M${104 + 8 * place} 94v-${height}h6v${height}z`).join("")} fill="#35c4ae" />
    <path d="M102 95.5h122" stroke="#8794a8" />`,
  questions: [
    { text: "question.pickaxe", icon: itemIcon("diamond_pickaxe"), link: "?item=diamond_pickaxe&unbreaking=3" },
  ],
  guideFigures: figures,
  offeredInputs: ["item", "use", "percent", "unbreaking", "amount", "durability"],
  wikiExample: "item=diamond_axe|percent=500",
  wikiTable: "rows=item|columns=unbreaking",
};
