import { svg } from "lit-html";
import { pieceIcon } from "../../art/armor.ts";
import { hearts, placed, slot } from "../../art/scenes.ts";
import { threatIcon } from "../../art/threats.ts";
import type english from "../../locales/en/armor.json";
import type { CalculatorPage } from "../../pages/calculator-page.ts";
import { figures, NETHER } from "./guide.ts";

declare module "../../locales/translator.ts" {
  interface CalculatorTexts {
    armor: typeof english;
  }
}

export const page: CalculatorPage<"armor"> = {
  scene: svg`${placed(threatIcon("creeper"), 18, 32, 60)}
    ${(["head", "chest", "legs", "feet"] as const).map((piece, place) => slot(pieceIcon(piece, "diamond"), 92 + 34 * place, 36, 31))}
    ${hearts(91, 74, 9.6)}`,
  questions: [
    { text: "question.creeper", icon: threatIcon("creeper"), link: "?material=iron&threat=creeper" },
    { text: "question.fall", icon: pieceIcon("feet", "leather"), link: "?material=none&height=20" },
    {
      text: "question.nether",
      icon: threatIcon("blaze_fireball"),
      link: `?material=diamond&threat=lava&threats=${NETHER.join(",")}#enchant`,
    },
  ],
  guideFigures: figures,
  offeredInputs: [
    "material",
    "protection",
    "damage",
    "type",
    "threat",
    "difficulty",
    "weapon",
    "sharpness",
    "height",
    "surface",
    "density",
    "blast",
    "distance",
    "cover",
    "resistance",
    "edition",
  ],
  wikiExample: "material=diamond|protection=4",
  wikiTable: "rows=protection|columns=material|damage=20",
};
