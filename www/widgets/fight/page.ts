import { svg } from "lit-html";
import { itemIcon } from "../../art/items.ts";
import { slot } from "../../art/scenes.ts";
import { threatIcon } from "../../art/threats.ts";
import type english from "../../locales/en/fight.json";
import type { CalculatorPage } from "../../pages/calculator-page.ts";
import { figures } from "./guide.ts";

declare module "../../locales/translator.ts" {
  interface CalculatorTexts {
    fight: typeof english;
  }
}

export const page: CalculatorPage<"fight"> = {
  scene: svg`${slot(itemIcon("netherite_sword"), 22, 35, 40)}${slot(threatIcon("warden_melee"), 178, 35, 40)}
    <path d="M72 88h96M72 24v64" fill="none" stroke="#8794a8" /><path d="M74 28h10v12h12v13h10l12-9h8v17h12v12h12v13h16" fill="none" stroke="#ff5560" stroke-width="3" stroke-linejoin="round" />
    <circle cx="106" cy="53" r="4.5" fill="#ffd23f" />`,
  questions: [
    {
      text: "question.warden",
      icon: threatIcon("warden_melee"),
      link: "?question=outlast&protection=4&threat=warden_melee&heal=golden_apple&heals=3",
    },
    { text: "question.sword", icon: itemIcon("netherite_axe"), link: "#weapons" },
  ],
  guideFigures: figures,
  offeredInputs: [
    "weapon",
    "sharpness",
    "critical",
    "victim",
    "victim-armor",
    "material",
    "protection",
    "threat",
    "fight-back",
    "difficulty",
    "heal",
    "rival-weapon",
    "rival-armor",
    "edition",
  ],
  wikiExample: "weapon=netherite_sword|smite=5|victim=wither",
  wikiTable: "rows=weapon|columns=victim:zombie;enderman",
};
