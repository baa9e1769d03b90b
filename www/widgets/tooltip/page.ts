import { svg } from "lit-html";
import { drawing } from "../../art/drawing.ts";
import type english from "../../locales/en/tooltip.json";
import type { CalculatorPage } from "../../pages/calculator-page.ts";
import { figures } from "./guide.ts";

declare module "../../locales/translator.ts" {
  interface CalculatorTexts {
    tooltip: typeof english;
  }
}

const CYBERWARE = drawing(
  [["#0f3440", "M8 1l6 2v5q0 5-6 7-6-2-6-7V3z"]],
  [["#fcee0a", "M9.3 3.5L5 8.7h2.5l-.8 3.8L11 7.2H8.5z"]],
);

export const page: CalculatorPage<"tooltip"> = {
  scene: svg`<path d="M30 22h180v66l-16 16H30z" fill="#0b1218" stroke="#5ef2ff" stroke-width="1.5" />
    <path d="M58 33l15 5v12q0 12-15 18-15-6-15-18V38z" fill="none" stroke="#5ef2ff" stroke-width="2.5" />
    <path d="M104 37H91v12h10l3 3v9l-3 3H90m21-27h15l-9 27m22-26h6v6h-6zm14 19h6v6h-6zm5-20l-18 27" fill="none" stroke="#fcee0a" stroke-width="4" />
    <path d="M43 80h150v8H43z" fill="#22333d" /><path d="M43 80h86v8H43z" fill="#5ef2ff" /><path d="M138 76h3v16h-3z" fill="#ff6b62" />`,
  questions: [{ text: "question.cyberpunk", icon: CYBERWARE, link: "?armor=1400&level=50&difficulty=hard" }],
  guideFigures: figures,
  offeredInputs: [
    "armor",
    "level",
    "difficulty",
    "damage",
    "health",
    "mitigation-chance",
    "mitigation-strength",
    "armor-2",
    "mitigation-chance-2",
  ],
  wikiExample: "armor=1400|level=50|difficulty=hard",
  wikiTable: "rows=armor:400;800;1200|columns=level:10;30;50",
};
