import { svg } from "lit-html";
import { itemIcon } from "../../art/items.ts";
import { slot } from "../../art/scenes.ts";
import type english from "../../locales/en/anvil.json";
import type { CalculatorPage } from "../../pages/calculator-page.ts";
import { figures } from "./guide.ts";

declare module "../../locales/translator.ts" {
  interface CalculatorTexts {
    anvil: typeof english;
  }
}

export const page: CalculatorPage<"anvil"> = {
  scene: svg`${slot(itemIcon("diamond_sword"), 34, 18, 40)}${slot(itemIcon("enchanted_book"), 100, 18, 40)}${slot(itemIcon("diamond_sword"), 166, 18, 40)}
    <path d="M81 38h12m-6-6v12m60-6h12m-5-5l5 5-5 5" fill="none" stroke="#b4c0d0" stroke-width="2.5" />
    <rect x="167" y="19" width="38" height="38" rx="3" fill="none" stroke="#b06bff" stroke-width="2" />
    <path d="M74 70h86v12q-22 2-24 14l12 6v7H96v-7l12-6q-2-10-12-12-16-2-22-14z" fill="#6d7a8d" /><path d="M74 70h86v4H77z" fill="#97a4b7" />`,
  questions: [{ text: "question.books", icon: itemIcon("enchanted_book"), link: "" }],
  guideFigures: figures,
  offeredInputs: [
    "item",
    "minimize",
    "penalty",
    "edition",
    "sharpness",
    "efficiency",
    "protection",
    "unbreaking",
    "mending",
    "ignore-conflicts",
    "limit",
    "rename",
  ],
  wikiExample: "item=diamond_pickaxe|efficiency=5|fortune=3|mending=1",
  wikiTable: "rows=penalty:0;1;3|columns=sharpness:1..5",
};
