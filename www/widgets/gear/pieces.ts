import type { Enchantment, Material, Piece, Slot } from "../../generated/types.ts";
import { SLOTS } from "./names.ts";
import type { GearSession } from "./types.ts";

export function levelOf(piece: Piece | undefined, enchantment: Enchantment): number {
  return piece?.enchantments?.[enchantment] ?? 0;
}

export function materialOf(piece: Piece | undefined): Material {
  return piece?.material ?? "none";
}

export function isDressed(pieces: Record<Slot, Piece>): boolean {
  return SLOTS.some((slot) => materialOf(pieces[slot]) !== "none");
}

export interface Protection {
  kind: Enchantment | undefined;
  level: number;
}

/** The first of the four protections that a piece has. */
export function protectionOf({ screen }: GearSession, piece: Piece | undefined): Protection {
  const kind = screen.gear.protections.find((id) => levelOf(piece, id) > 0);
  return { kind, level: kind ? levelOf(piece, kind) : 0 };
}

export function enchantmentsOf(piece: Piece | undefined): Enchantment[] {
  return (Object.keys(piece?.enchantments ?? {}) as Enchantment[]).filter((id) => levelOf(piece, id) > 0);
}

/** An enchantment with its level, unless it has only one. */
export function withLevel({ t, screen }: GearSession, name: string, piece: Piece | undefined, id: Enchantment): string {
  const level = levelOf(piece, id);
  return level === 1 && screen.gear.singleLevel.includes(id) ? name : `${name} ${t.level(level)}`;
}

function enchantmentNames(session: GearSession, piece: Piece | undefined): string[] {
  return enchantmentsOf(piece).map((id) => withLevel(session, session.t.name("enchantment", id), piece, id));
}

/** A piece's enchantments in words, such as "Protection IV, Feather Falling II". */
export function describeEnchantments(session: GearSession, piece: Piece | undefined): string {
  return enchantmentNames(session, piece).join(", ");
}

export function describePiece(session: GearSession, piece: Piece | undefined): string {
  const material = materialOf(piece);
  const enchantments = material === "none" ? "" : describeEnchantments(session, piece);
  return session.t.name("material", material) + (enchantments && ` (${enchantments})`);
}

/** Each material and enchantment once, after the slots that have it: "Netherite, Protection IV; Boots: Feather Falling IV". */
function describeByShares(session: GearSession, traits: string[][]): string {
  const bySlots = new Map<string, string[]>([["", []]]);
  for (const trait of new Set(traits.flat())) {
    const slots = SLOTS.filter((_, place) => traits[place]?.includes(trait));
    const where =
      slots.length < SLOTS.length ? `${slots.map((slot) => session.t.name("slot", slot)).join(", ")}: ` : "";
    bySlots.set(where, [...(bySlots.get(where) ?? []), trait]);
  }
  return [...bySlots].flatMap(([where, shared]) => (shared.length > 0 ? where + shared.join(", ") : [])).join("; ");
}

/** Four pieces in words. What they share is said once. */
export function describeSet(session: GearSession, pieces: Partial<Record<Slot, Piece>>): string {
  const described = SLOTS.map((slot) => describePiece(session, pieces[slot]));
  if (new Set(described).size === 1) return described[0] ?? "";
  const enchantments = SLOTS.map((slot) =>
    materialOf(pieces[slot]) === "none" ? [] : enchantmentNames(session, pieces[slot]),
  );
  const materials = SLOTS.map((slot) => session.t.name("material", materialOf(pieces[slot])));
  if (new Set(materials).size === 1) return `${materials[0]} (${describeByShares(session, enchantments)})`;
  const all = enchantments.flat();
  if (new Set(all).size === all.length) return described.join(" / ");
  return describeByShares(
    session,
    materials.map((material, place) => [material, ...(enchantments[place] ?? [])]),
  );
}

/** The same in brief, beside slots that show which piece has what: "Netherite, Elytra · Protection IV ×3". */
export function summarizeSet(session: GearSession, pieces: Record<Slot, Piece>): string {
  const slots = SLOTS.filter((slot) => materialOf(pieces[slot]) !== "none");
  const worn = slots.map((slot) => pieces[slot]);
  const materials = new Set(
    (worn.length > 0 ? worn : [undefined]).map((piece) => session.t.name("material", materialOf(piece))),
  );
  const all = worn.flatMap((piece) => enchantmentNames(session, piece));
  const [only, ...others] = new Set(all);
  const times = all.length < worn.length ? ` ×${all.length}` : "";
  const enchantments = others.length > 0 ? session.t.text("enchantments", { count: all.length }) : only && only + times;
  // Else a lone helmet would read like a whole set.
  const which =
    slots.length % SLOTS.length > 0 ? ` (${slots.map((slot) => session.t.name("slot", slot)).join(", ")})` : "";
  return [[...materials].join(", ") + which, enchantments].filter(Boolean).join(" · ");
}

/** In full if the four are alike, and otherwise in brief. */
export function briefSet(session: GearSession, pieces: Record<Slot, Piece>): string {
  const areAlike = new Set(SLOTS.map((slot) => describePiece(session, pieces[slot]))).size === 1;
  return (areAlike ? describeSet : summarizeSet)(session, pieces);
}
