// What a figure depends on, in words.

import type { DurabilityParam } from "../../generated/types.ts";
import { editionTag } from "../shared/edition-picker.ts";
import { describeSettings, describeValue } from "../shared/words.ts";
import type { DurabilitySession } from "./types.ts";

const MOD_RULES: DurabilityParam[] = ["percent", "infinity", "single-use"];

export function isModded(session: DurabilitySession): boolean {
  return session.value("game") === "modded";
}

/** The mod, repairs and Mending are Java's. */
export function isJava(session: DurabilitySession): boolean {
  return session.field("game").offered;
}

export function isCustom(session: DurabilitySession): boolean {
  return !session.field("use").offered;
}

/** What the counts are counts of. */
export function unitOf(session: DurabilitySession): string {
  return session.t.text(session.screen.inSeconds ? "unit.seconds" : "unit.uses");
}

/** Whether the wear is the reader's own, and not that of a use. */
export function namesWear(session: DurabilitySession): boolean {
  return isCustom(session) || session.field("amount").given;
}

/** What some number of uses is a number of, such as "blocks". */
export function countedNoun(session: DurabilitySession, count: number): string {
  const use = namesWear(session) ? "" : session.value("use");
  return session.t.optional(`counted.${use}`, { count }) ?? session.t.text("counted.other", { count });
}

/** The item and its use. It has every value that is set but the mod's rules and Unbreaking, so that none is missed. */
export function describeItem(session: DurabilitySession): string[] {
  const [use, damage, amount] = [session.field("use"), session.field("damage"), session.field("amount")];
  // These shape the figure even at their defaults.
  const always: DurabilityParam[] = [
    "item",
    ...(!use.setAsideBy && use.choices.length > 1 ? [use.name] : []),
    ...(damage.setAsideBy ? [] : [damage.name]),
    ...(namesWear(session) ? [amount.name] : []),
    ...(isCustom(session) ? (["durability"] as const) : []),
  ];
  const others = session
    .namesIn("result")
    .filter((name) => ![...always, ...MOD_RULES, "unbreaking", "game", "edition"].includes(name));
  return [...always.map((name) => describeValue(session, session.field(name))), ...describeSettings(session, others)];
}

/** The item first, and then all else that its life depends on. */
export function usageParts(session: DurabilitySession): string[] {
  const { t } = session;
  const { setAsideBy, value } = session.field("percent");
  const percent = setAsideBy ? 0 : Number(value);
  const modded =
    percent > 0 ? [t.text("modAt", { percent: t.percent(percent / 100) })] : describeSettings(session, MOD_RULES);
  const rules = isModded(session) ? modded : [t.name("game", "plain")];
  return [...describeItem(session), ...describeSettings(session, ["unbreaking"]), ...rules];
}

export function describeUsage(session: DurabilitySession): string {
  const edition = session.field("edition");
  const named = edition.value === edition.default ? [] : [editionTag(session, session.screen.lifetime.basis)];
  return [...usageParts(session), ...named].join(" · ");
}
