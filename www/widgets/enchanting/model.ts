import startWasm, { edit, overview } from "../../generated/enchanting.js";
import type { Translator } from "../../locales/translator.ts";
import { enchantmentLabel } from "../shared/enchantments.ts";
import { levelOptions, namedOptions, type Option } from "../shared/fields.ts";
import type { FieldOf, Model } from "../shared/model.ts";

/** More are allowed, and count as these. */
const USEFUL_BOOKSHELVES = 15;

function countdown(t: Translator, first: number, last: number): Option[] {
  return Array.from({ length: first - last + 1 }, (_, place) => [String(first - place), t.number(first - place)]);
}

function steps(t: Translator, field: FieldOf<"enchanting">): Option[] | undefined {
  const { name, value, limit, topLevel } = field;
  const open: Option[] = field.default ? [] : [["", t.text(name === "level" ? "anyLevel" : "theBest")]];
  switch (name) {
    case "bookshelves":
      return [...open, ...countdown(t, Math.max(USEFUL_BOOKSHELVES, Number(value)), 0)];
    case "slot":
      return [...open, ...namedOptions(t, "slot", ["1", "2", "3"])];
    case "level":
      return [...open, ...countdown(t, limit?.max ?? 1, 1)];
    default:
      return topLevel === null ? undefined : levelOptions(t, limit?.min ?? 0, topLevel, Number(value));
  }
}

export const model: Model<"enchanting"> = {
  tool: "enchanting",
  startWasm,
  overview,
  edit,
  steps,
  label: (t, _, name) => enchantmentLabel(t, name),
};
