import startWasm, { edit, overview } from "../../generated/anvil.js";
import type { Model } from "../shared/model.ts";

export const model: Model<"anvil"> = {
  tool: "anvil",
  startWasm,
  overview,
  edit,
  personal: ["done"],
  label: (t, _, name) => {
    const id = name.replaceAll("-", "_");
    return t.names.enchantment?.[id] && t.name("enchantment", id);
  },
};
