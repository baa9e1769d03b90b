import { outlast, timeToKill } from "../../generated/api.js";
import type { Attacker } from "../../generated/types.ts";
import type { Translator } from "../../locales/translator.ts";
import type { Figures } from "../../pages/guides/markdown.ts";

const SECOND = 20;

export function figures(t: Translator): Figures {
  const kill = (attacker: Attacker, kind: "enderman" | "skeleton") => {
    const { hits, ticks, fullChargeTicks } = timeToKill({ attacker, victim: { kind } });
    return { hits, seconds: t.number((ticks ?? 0) / SECOND), fullChargeTicks };
  };
  const skull = outlast({
    foes: [{ threat: "wither_skull", lasts: 1 }],
    difficulty: "hard",
    naturalRegeneration: false,
  });
  return {
    sword: kill({ weapon: "diamond_sword" }, "enderman"),
    axe: kill({ weapon: "diamond_axe" }, "enderman"),
    patient: kill({ weapon: "stone_sword" }, "skeleton"),
    hasty: kill({ weapon: "stone_sword", every: 12 }, "skeleton"),
    skull: t.number(skull.course.ticks / SECOND),
  };
}
