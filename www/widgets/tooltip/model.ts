import startWasm, { edit, overview } from "../../generated/tooltip.js";
import type { Translator } from "../../locales/translator.ts";
import type { Model } from "../shared/model.ts";

export function settingText(t: Translator, level: string, difficulty: string): string {
  return t.text("setting", { level: Number(level), difficulty: t.name("difficulty", difficulty) });
}

export function buildName(t: Translator, place: number): string {
  return t.text("build", { name: place === 0 ? "A" : "B" }).replace(" ", "\u00a0");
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
  standIn: (name) => name.match(/^(.*)-2$/)?.[1] as "armor" | undefined,
  whyAside: (t, { setAsideBy }, value) => {
    if (setAsideBy === "stock-percent") return "";
    if (setAsideBy !== "stock-level" && setAsideBy !== "stock-difficulty") return undefined;
    return t.text("aside.calibration", { setting: settingText(t, value("stock-level"), value("stock-difficulty")) });
  },
  steadyLists: ["stock-difficulty"],
};
