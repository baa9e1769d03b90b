import startWasm, { edit, overview } from "../../generated/fight.js";
import type { Model } from "../shared/model.ts";
import { bareLabel, ownerOf } from "./names.ts";

export const model: Model<"fight"> = {
  tool: "fight",
  startWasm,
  overview,
  edit,
  label: (t, screen, name) => {
    const [owner] = ownerOf(name);
    const label = bareLabel(t, screen, name);
    return owner ? t.text(`of.${owner}`, { label }) : label;
  },
  whyAside: (t, { name, setAsideBy }) => {
    if (setAsideBy === "question") return t.text("aside.question");
    return setAsideBy === "head" && !name.startsWith("head-") ? t.text("aside.pieces") : undefined;
  },
  caveat: (t, { kill }, value) => (kill?.[0].estimate ? t.name("edition", value("edition")) : ""),
  steadyLists: ["difficulty"],
};
