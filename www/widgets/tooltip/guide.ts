import { compareBuilds, cyberpunkHit, tooltipReduction } from "../../generated/api.js";
import type { Translator } from "../../locales/translator.ts";
import type { Figures } from "../../pages/guides/markdown.ts";

export function figures(t: Translator): Figures {
  const at = (armor: number, level: number) => tooltipReduction({ armor, level, difficulty: "hard" });
  const example = at(1400, 50);
  const player = { armor: 1400, level: 50, difficulty: "hard" } as const;
  const big = cyberpunkHit({ ...player, damage: 300 });
  const usual = { ...player, health: 400 };
  return {
    uncapped: t.number(big.plainPath.armor, 0),
    capped: t.number(big.notMitigated),
    rate: t.number(compareBuilds({ first: usual, second: usual }).chance?.armor ?? 0, 0),
    armor: t.number(1400),
    effectiveness: t.number(example.effectiveness),
    reduction: t.percent(example.reduction),
    stock: t.percent(example.stockReduction),
    reference: t.number(example.referenceArmor),
    half: t.percent(at(700, 50).reduction),
    more: t.number(1741),
    above: t.percent(at(1741, 50).reduction),
    at17: t.percent(at(400, 17).reduction),
    at20: t.percent(at(400, 20).reduction),
    firstPlateau: t.number(at(0, 12).effectiveness),
    secondPlateau: t.number(at(0, 20).effectiveness),
  };
}
