import startWasm, { edit, overview } from "../../generated/fight.js";
import type { Model } from "../shared/model.ts";
import { bareLabel, ownerOf } from "./names.ts";

export const model: Model<"fight"> = {
  tool: "fight",
  startWasm,
  overview,
  edit,
  label: (t, _, name) => {
    const [owner] = ownerOf(name);
    const label = bareLabel(t, name);
    if (owner === "threat") return `${t.text("field.threat")}: ${label}`;
    return owner ? t.text(`of.${owner}`, { label }) : label;
  },
  steps: (t, { name, value, limit }) => {
    if (!name.endsWith("heal-below")) return undefined;
    const halfHearts = Array.from({ length: limit?.max ?? 0 }, (_, place) => String(place + 1));
    const values = [...new Set([...halfHearts, value])].sort((one, other) => Number(one) - Number(other));
    return values.map((points) => [points, `${t.number(Number(points) / 2)} ♥`]);
  },
  whyAside: (t, { name, setAsideBy }) => {
    if (setAsideBy === "question") return t.text("aside.question");
    return ownerOf(setAsideBy ?? "")[1] === "head" && !name.includes("head-") ? t.text("aside.pieces") : undefined;
  },
  caveat: (t, { basis }, value) => (basis ? t.name("edition", value("edition")) : ""),
  steadyLists: ["difficulty"],
};
