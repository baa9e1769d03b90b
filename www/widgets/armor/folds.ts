// The full view's sections: the parameters that each owns, and what it says of them while closed.

import { sign } from "../../art/drawing.ts";
import { SIGNS } from "../../art/signs.ts";
import type { ArmorParam } from "../../generated/types.ts";
import { enchantmentParams, OTHER_SETS, TOTALS } from "../gear/names.ts";
import type { Section } from "../shared/section.ts";
import { describeSettings } from "../shared/words.ts";
import { type LazyPart, later } from "./lazy.ts";
import type { ArmorSession } from "./types.ts";

function declare(
  id: LazyPart,
  owns: Section<"armor">["owns"],
  settings?: Section<"armor">["settings"],
): Section<"armor"> {
  return { id, title: `section.${id}`, owns, ...(settings && { settings }), draw: (session) => later(session, id) };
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
  // The slots show every level, so that only the totals need naming.
  declare(
    "commands",
    () => [...TOTALS, "uncapped", ...enchantmentParams(["unbreaking", "frost_walker"])],
    (session) => describeSettings(session, [...TOTALS, "uncapped"]),
  ),
];

export const ANSWER_SECTIONS = [
  declare("survive", () => []),
  declare("compare", (session) => session.namesIn("compare"), comparedSets),
  declare("enchant", (session) => session.namesIn("search"), chosenThreats),
  declare("wardrobe", (session) => session.namesIn("wardrobe")),
  declare("check", () => []),
].map((fold) => ({ ...fold, picture: sign(SIGNS[fold.id as keyof typeof SIGNS]) }));
