import startWasm, { edit, overview } from "../../generated/armor.js";
import type { ArmorParam, ArmorScreen } from "../../generated/types.ts";
import type { Translator } from "../../locales/translator.ts";
import { gearLabel } from "../gear/names.ts";
import type { Model } from "../shared/model.ts";

/** Changing one of these leaves the kind of attack as it is. */
const OF_ANY_ATTACK: ArmorParam[] = ["difficulty", "breach", "bow-power", "drop", "length", "stars", "speed"];

function label(t: Translator, { menu, source }: ArmorScreen, name: ArmorParam): string | undefined {
  if (name === "speed" && source === "crash") return t.text("crash.speed");
  if (name === "blocking" && menu.blocksWithSword) return t.text("swordBlocking");
  const [, family, member = ""] = name.match(/^(loadout|name|owned)-(.+)/) ?? [];
  if (family === "owned") return t.text("wardrobe.owned", { slot: t.name("slot", member) });
  if (family) {
    const set = member === "1" ? t.text("compare.yours") : t.text("compare.loadout", { number: member });
    return family === "name" ? t.text("compare.nameOf", { set }) : set;
  }
  return t.optional(`field.${name}`) ?? gearLabel(t, name);
}

export const model: Model<"armor"> = {
  tool: "armor",
  startWasm,
  overview,
  edit,
  label,
  whyAside: (t, { name, setAsideBy }, value) => {
    if (setAsideBy === "attack") return t.text(OF_ANY_ATTACK.includes(name) ? "aside.attack" : "aside.otherAttack");
    if (setAsideBy === "edition") return t.text("aside.edition", { edition: t.name("edition", value("edition")) });
    if (setAsideBy === "head" && !name.startsWith("head-")) return t.text("aside.pieces");
    return setAsideBy?.startsWith("loadout-") ? "" : undefined;
  },
  caveat: (t, { survival }, value) => (survival.basis ? t.name("edition", value("edition")) : ""),
  steadyLists: ["difficulty"],
};
