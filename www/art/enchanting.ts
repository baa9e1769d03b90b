import type { TemplateResult } from "lit-html";
import { drawing } from "./drawing.ts";
import { itemIcon } from "./items.ts";

const OWN: Record<string, () => TemplateResult> = {
  book: () =>
    drawing(
      [
        ["#f3eee4", "M3 11h10v3.5H4.5Q3 14.5 3 13z"],
        ["#a9693f", "M4.5 1.5H13v10H4.5Q3 11.5 3 13V3q0-1.5 1.5-1.5z"],
      ],
      [["#f3eee4", "M6 4h5v1.4H6z"]],
    ),
  emerald: () => drawing([["#35c46a", "M8 1l5 4v6l-5 4-5-4V5z"]], [["#fff7", "M8 3.5l2.8 2.3v4.4L8 12.5z"]]),
};

/** An item, with those that only the enchanting page shows. */
export function enchantingIcon(id: string): TemplateResult | undefined {
  return OWN[id]?.() ?? itemIcon(id);
}
