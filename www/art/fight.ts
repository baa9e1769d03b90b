import type { TemplateResult } from "lit-html";
import type { Creature } from "../generated/types.ts";
import { drawing } from "./drawing.ts";
import { itemIcon } from "./items.ts";
import { threatIcon } from "./threats.ts";

/** The victims that have a picture, each with the threat whose picture it is. */
const FACES: Partial<Record<Creature, string>> = {
  zombie: "zombie",
  skeleton: "skeleton_arrow",
  creeper: "creeper",
  enderman: "enderman",
  blaze: "blaze_fireball",
  iron_golem: "iron_golem",
  warden: "warden_melee",
};

export const PICTURED_CREATURES = [...Object.keys(FACES), "player"];

export function creatureIcon(id: string): TemplateResult | undefined {
  if (id !== "player") return threatIcon(FACES[id as Creature] ?? id);
  return drawing(
    [
      ["#4f8fd8", "M2 15q0-5.5 6-5.5t6 5.5z"],
      ["#e2b48c", "M8 1.5a3.8 3.8 0 0 1 0 7.6 3.8 3.8 0 0 1 0-7.6z"],
    ],
    [["#6b4428", "M4.2 5Q4.5 1.3 8 1.3T11.8 5Q8 2.5 4.2 5z"]],
  );
}

export function weaponIcon(id: string): TemplateResult | undefined {
  if (!/harming|healing/.test(id)) return itemIcon(id);
  return drawing(
    [["#dfe9f2", "M6.5 1.5h3v4.2a4.6 4.6 0 1 1-3 0z"]],
    [[id.endsWith("healing") ? "#f0424b" : "#7a2a3c", "M4.3 9.5h7.4a3.7 3.7 0 1 1-7.4 0z"]],
  );
}
