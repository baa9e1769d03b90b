import startWasm, { edit, overview } from "../../generated/durability.js";
import type { Model } from "../shared/model.ts";
import { priorWorkOptions } from "../shared/prior-work.ts";

type Flag = "infinity" | "single-use";

export const model: Model<"durability"> = {
  tool: "durability",
  startWasm,
  overview,
  edit,
  steps: (t, { name, value }) => (name === "penalty" ? priorWorkOptions(t, Number(value)) : undefined),
  label: (t, _, name) => {
    const [, rule, scope] = name.match(/^(percent|infinity|single-use)-(.+)/) ?? [];
    return (
      scope &&
      `${t.name("scope", scope.replaceAll("-", "_"))}: ${t.text(rule === "percent" ? "field.percent" : `rule.${rule as Flag}`)}`
    );
  },
};
