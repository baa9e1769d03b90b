// The full view's sections: the parameters that each owns, and what it says of them while closed.

import type { ArmorParam } from "../../generated/types.ts";
import type { Section } from "../shared/section.ts";
import { describeSettings, describeValue } from "../shared/words.ts";
import { type LazyPart, later } from "./lazy.ts";
import { enchantmentParam, enchantmentParams, OTHER_SETS, SLOTS, TOTALS } from "./names.ts";
import { levelOf, protectionOf } from "./pieces.ts";
import type { ArmorSession } from "./types.ts";

function declare(
  id: Exclude<LazyPart, "threatPicker">,
  owns: Section<"armor">["owns"],
  settings?: Section<"armor">["settings"],
): Section<"armor"> {
  return { id, title: `section.${id}`, owns, ...(settings && { settings }), draw: (session) => later(session, id) };
}

/** The levels that the gear card has no list for: all but a piece's first protection and the boots' Feather Falling. */
function hiddenLevels(session: ArmorSession): string[] {
  const { t, screen } = session;
  return screen.menu.enchantments.flatMap((own) => {
    const isHidden = (slot: (typeof SLOTS)[number]): boolean =>
      levelOf(screen.pieces[slot], own) > 0 &&
      own !== protectionOf(session, screen.pieces[slot]).kind &&
      enchantmentParam(own, slot) !== "feet-feather-falling";
    const slots = SLOTS.filter(isHidden);
    const level = levelOf(screen.pieces.head, own);
    if (SLOTS.every((slot) => slots.includes(slot) && levelOf(screen.pieces[slot], own) === level))
      return `${t.name("enchantment", own)} ${t.level(level)}`;
    return slots.map((slot) => describeValue(session, session.field(enchantmentParam(own, slot))));
  });
}

function comparedSets(session: ArmorSession): string[] {
  const others = OTHER_SETS.flatMap((number) => {
    const [set, name] = [session.field(`loadout-${number}`), session.value(`name-${number}`)];
    return set.value && (set.given || name) ? name || session.label(set.name) : [];
  });
  return [session.value("name-1"), ...others].filter(Boolean);
}

function chosenThreats(session: ArmorSession): string[] {
  const { value, default: usual } = session.field("threats");
  return value === usual ? [] : value.split(";").map((goal) => session.t.name("threat", goal.replace(/:.*/, "")));
}

const EFFECTS: ArmorParam[] = ["health", "absorption", "fire-resistance", "blocking", "totem", "by-mob", "previous"];

export const INPUT_SECTIONS = [
  declare("effects", () => EFFECTS),
  declare(
    "commands",
    () => [...TOTALS, ...enchantmentParams(["unbreaking", "frost_walker"])],
    (session) => [...hiddenLevels(session), ...describeSettings(session, TOTALS)],
  ),
];

export const ANSWER_SECTIONS = [
  declare("survive", () => []),
  declare("compare", (session) => session.namesIn("compare"), comparedSets),
  declare("enchant", (session) => session.namesIn("search"), chosenThreats),
  declare("wardrobe", (session) => session.namesIn("wardrobe")),
];
