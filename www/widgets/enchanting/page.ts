import { svg } from "lit-html";
import { enchantingIcon } from "../../art/enchanting.ts";
import { placed, slot } from "../../art/scenes.ts";
import type english from "../../locales/en/enchanting.json";
import type { CalculatorPage } from "../../pages/calculator-page.ts";
import { figures } from "./guide.ts";

declare module "../../locales/translator.ts" {
  interface CalculatorTexts {
    enchanting: typeof english;
  }
}

const offer = (y: number, width: number, fill: string) =>
  svg`<rect x="118" y=${y} width="98" height="22" rx="3" fill="#27344a" /><rect x="124" y=${y + 7} width=${width} height="8" rx="2" fill=${fill} />`;

export const page: CalculatorPage<"enchanting"> = {
  scene: svg`${slot(enchantingIcon("diamond_boots"), 42, 16, 40)}${placed(enchantingIcon("emerald"), 90, 14, 18)}
    <path d="M28 84h68v26H28z" fill="#2c2347" /><path d="M28 84h68v9H28z" fill="#c0394b" /><path d="M28 84h9v9h-9zm59 0h9v9h-9z" fill="#6fe3cf" />
    <path d="M62 80L42 72l2-9 18 8 18-8 2 9z" fill="#f3eee4" /><path d="M62 71v9" stroke="#a9693f" stroke-width="2" />
    ${offer(24, 14, "#6d7a8d")}${offer(52, 36, "#6d7a8d")}${offer(80, 84, "#b06bff")}`,
  questions: [
    { text: "question.mending", icon: enchantingIcon("emerald"), link: "?question=librarian&enchantment=mending" },
  ],
  guideFigures: figures,
  offeredInputs: [
    "item",
    "bookshelves",
    "slot",
    "level",
    "edition",
    "enchantment",
    "book-level",
    "price",
    "cured",
    "hero",
  ],
  wikiExample: "item=diamond_pickaxe|fortune=3",
  wikiTable: "item=diamond_boots|feather-falling=4|rows=level:18..30",
};
