import startWasm, { edit, overview } from "../../generated/anvil.js";
import type { Model } from "../shared/model.ts";
import { priorWorkOptions } from "../shared/prior-work.ts";

export const model: Model<"anvil"> = {
  tool: "anvil",
  startWasm,
  overview,
  edit,
  personal: ["done", "ticked"],
  steps: (t, { name, value }) => (name === "penalty" ? priorWorkOptions(t, Number(value)) : undefined),
  label: (t, _, name) => {
    if (name === "ticked") return t.text("field.done");
    const id = name.replaceAll("-", "_");
    return t.names.enchantment?.[id] && t.name("enchantment", id);
  },
};
