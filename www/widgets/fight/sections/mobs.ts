// The mobs that a player fights back against, in words.

import type { MobFate, Mobs } from "../../../generated/types.ts";
import type { Translator } from "../../../locales/translator.ts";

function kindName(t: Translator, { kind }: MobFate): string {
  // The attacks are those of the whole dragon, though the blows go to its head.
  if (kind === "ender_dragon_head") return t.name("preset", "dragon");
  return kind ? t.name("creature", kind) : t.text("custom.mob");
}

/** With a number, if there are others of its kind. */
export function mobName(t: Translator, { order }: Mobs, place: number): string {
  const mob = order[place];
  if (!mob) return "";
  const alike = order.filter(({ kind }) => kind === mob.kind);
  return alike.length > 1 ? `${kindName(t, mob)} ${t.number(alike.indexOf(mob) + 1)}` : kindName(t, mob);
}

export function fullHealth({ order }: Mobs): number {
  return order.reduce((sum, mob) => sum + mob.fullHealth, 0);
}

/** Empty where there is no choice of whom to attack. */
export function orderText(t: Translator, { order }: Mobs): string {
  const groups: [name: string, count: number][] = [];
  for (const name of order.map((mob) => kindName(t, mob))) {
    const last = groups.at(-1);
    if (last?.[0] === name) last[1]++;
    else groups.push([name, 1]);
  }
  const names = groups.map(([name, count]) => (count > 1 ? `${count} × ${name}` : name));
  return order.length > 1 ? t.text("attackOrder", { order: names.join(" → ") }) : "";
}

/** Each kind's special rules, under its name. Those of the weapon are said once. */
export function mobNotes(t: Translator, { order }: Mobs): string[] {
  const notes = order.flatMap((mob) =>
    mob.notes.map((note) => {
      if (note === "own_pace" || note === "launch_speed") return t.text(`note.${note}`);
      const label = t.text(note === "armor_unknown" ? "note.armorAtItsMost" : `note.${note}`);
      return t.text("of.mob", { name: kindName(t, mob), label });
    }),
  );
  return [...new Set(notes)];
}
