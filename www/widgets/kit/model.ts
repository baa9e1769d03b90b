import startWasm, { edit, overview } from "../../generated/kit.js";
import { gearLabel } from "../gear/names.ts";
import type { Model } from "../shared/model.ts";

export const model: Model<"kit"> = {
  tool: "kit",
  startWasm,
  overview,
  edit,
  personal: ["ticked"],
  label: (t, _, name) => {
    const [, number] = name.match(/^hotbar-(\d)/) ?? [];
    if (number) return t.text("hotbarSlot", { number });
    return name === "ticked" ? t.text("field.done") : (t.optional(`field.${name}`) ?? gearLabel(t, name));
  },
};
