import type { TemplateResult } from "lit-html";
import { drawing } from "./drawing.ts";
import { threatIcon } from "./threats.ts";

const ART: Record<string, () => TemplateResult | undefined> = {
  wither: () =>
    drawing(
      [["#3b3f47", "M5 2h6v6H9v2h3v1.5H9V15H7v-3.5H4V10h3V8H5zM.5 5h4v4h-4zm11 0h4v4h-4z"]],
      [["#eef", "M6 4h1.4v1.2H6zm2.6 0H10v1.2H8.6zM1.2 6.3h2.6v.9H1.2zm11 0h2.6v.9h-2.6z"]],
    ),
  warden: () => threatIcon("warden_melee"),
  dragon: () =>
    drawing(
      [["#2c2436", "M3 1l3 3h4l3-3v7l-2.5 2v4.5h-5V10L3 8z"]],
      [["#d47bff", "M4.3 5.8L7 7v1H4.3zm7.4 0L9 7v1h2.7zM6.6 12h.8v1h-.8zm2 0h.8v1h-.8z"]],
    ),
  raid: () =>
    drawing(
      [
        ["#a9793f", "M2.5 1H4v14.5H2.5z"],
        ["#e9e6de", "M4 2h10l-2.5 3.8L14 9.5H4z"],
      ],
      [["#3b3f47", "M5.5 4l2 .8v1h-2zm5 0l-2 .8v1h2zM6 7h4v.9H6z"]],
    ),
  trial_chamber: () =>
    drawing(
      [["#e58a5c", "M8 1a3.6 3.6 0 0 1 1 7v2.5h2.5V12H9v1h2v1.5H7V8a3.6 3.6 0 0 1 1-7z"]],
      [["#3b3f47", "M6.8 3.4h2.4v2.4H6.8z"]],
    ),
  lava: () => threatIcon("lava"),
};

export function presetIcon(id: string): TemplateResult | undefined {
  return ART[id]?.();
}
