import startWasm, { edit, overview } from "../../generated/tooltip.js";
import type { TooltipScreen } from "../../generated/types.ts";
import type { Translator } from "../../locales/translator.ts";
import type { Model } from "../shared/model.ts";

export function settingText(t: Translator, level: string, difficulty: string): string {
  return t.text("setting", { level: Number(level), difficulty: t.name("difficulty", difficulty) });
}

export function buildName(t: Translator, place: number): string {
  return t.text("build", { name: place === 0 ? "A" : "B" }).replace(" ", "\u00a0");
}

/** Whether a compact view offers one of the second build's stats, or is given one. */
export function hasSecondBuild({ reading, inputs }: TooltipScreen): boolean {
  return reading.fields.some(({ name, part, given }) => part === "compare" && (given || inputs.shown.includes(name)));
}

export const model: Model<"tooltip"> = {
  tool: "tooltip",
  startWasm,
  overview,
  edit,
  label: (t, _, name) => {
    if (name.endsWith("-2")) return `${buildName(t, 1)}: ${t.text(`field.${name.slice(0, -2)}` as "field.armor")}`;
    const plainName = name === "stock-level" ? "level" : name === "stock-difficulty" ? "difficulty" : undefined;
    return plainName && `${t.text("field.stock-percent")}: ${t.text(`field.${plainName}`)}`;
  },
  standIn: (screen, name) => {
    const inForce = (wanted: string) => screen.reading.fields.find((field) => field.name === wanted)?.value;
    if (name.endsWith("-2")) return inForce(name.slice(0, -2));
    return name === "damage" && inForce("view") === "compact" && hasSecondBuild(screen)
      ? String(screen.comparedDamage)
      : undefined;
  },
  whyAside: (t, { setAsideBy }, value) => {
    if (setAsideBy === "stock-percent") return "";
    if (setAsideBy !== "stock-level" && setAsideBy !== "stock-difficulty") return undefined;
    return t.text("aside.calibration", { setting: settingText(t, value("stock-level"), value("stock-difficulty")) });
  },
  steadyLists: ["stock-difficulty"],
};
