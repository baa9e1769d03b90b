import startWasm, { edit, overview } from "../../generated/anvil.js";
import { enchantmentLabel } from "../shared/enchantments.ts";
import type { Model } from "../shared/model.ts";
import { priorWorkOptions } from "../shared/prior-work.ts";

export const model: Model<"anvil"> = {
  tool: "anvil",
  startWasm,
  overview,
  edit,
  personal: ["done", "ticked"],
  steps: (t, { name, value }) => (name === "penalty" ? priorWorkOptions(t, Number(value)) : undefined),
  label: (t, _, name) => (name === "ticked" ? t.text("field.done") : enchantmentLabel(t, name)),
};
