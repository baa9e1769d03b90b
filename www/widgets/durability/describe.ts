// What a figure depends on, in words.

import type { DurabilityParam } from "../../generated/types.ts";
import { describeSettings, describeValue } from "../shared/words.ts";
import type { DurabilitySession } from "./types.ts";

const MOD_RULES: DurabilityParam[] = ["percent", "infinity", "single-use"];

/** What the counts are counts of. */
export function unitOf(session: DurabilitySession): string {
  return session.t.text(session.screen.inSeconds ? "unit.seconds" : "unit.uses");
}

/** Whether the wear is the reader's own, and not that of a use. */
export function namesWear(session: DurabilitySession): boolean {
  return !session.field("use").offered || session.field("amount").given;
}

/** The item and its use. It has every value that is set but the mod's rules and Unbreaking, so that none is missed. */
export function describeItem(session: DurabilitySession): string[] {
  const [use, damage, amount] = [session.field("use"), session.field("damage"), session.field("amount")];
  const isCustom = !use.offered;
  // These shape the figure even at their defaults.
  const always: DurabilityParam[] = [
    "item",
    ...(!use.setAsideBy && use.choices.length > 1 ? [use.name] : []),
    ...(damage.setAsideBy ? [] : [damage.name]),
    ...(namesWear(session) ? [amount.name] : []),
    ...(isCustom ? (["durability"] as const) : []),
  ];
  const others = session.namesIn("result").filter((name) => ![...always, ...MOD_RULES, "unbreaking"].includes(name));
  return [...always.map((name) => describeValue(session, session.field(name))), ...describeSettings(session, others)];
}

export function describeUsage(session: DurabilitySession): string {
  const { setAsideBy, value } = session.field("percent");
  const percent = setAsideBy ? 0 : Number(value);
  const rules = percent > 0 ? [session.t.percent(percent / 100)] : describeSettings(session, MOD_RULES);
  return [...describeItem(session), ...rules, ...describeSettings(session, ["unbreaking"])].join(" · ");
}
