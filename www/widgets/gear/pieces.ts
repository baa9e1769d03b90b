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

/** A piece's enchantments in words, such as "Protection IV, Feather Falling II". */
export function describeEnchantments(session: GearSession, piece: Piece | undefined): string {
  return enchantmentsOf(piece)
    .map((id) => withLevel(session, session.t.name("enchantment", id), piece, id))
    .join(", ");
}

export function describePiece(session: GearSession, piece: Piece | undefined): string {
  const material = materialOf(piece);
  const enchantments = material === "none" ? "" : describeEnchantments(session, piece);
  return session.t.name("material", material) + (enchantments && ` (${enchantments})`);
}

/** Four pieces in words, as one phrase if they are alike. */
export function describeSet(session: GearSession, pieces: Partial<Record<Slot, Piece>>): string {
  const described = SLOTS.map((slot) => describePiece(session, pieces[slot]));
  return (new Set(described).size === 1 ? described.slice(0, 1) : described).join(" / ");
}

/** The same in brief, beside slots that show which piece has what: "Netherite, Elytra · Protection IV ×3". */
export function summarizeSet(session: GearSession, pieces: Record<Slot, Piece>): string {
  const slots = SLOTS.filter((slot) => materialOf(pieces[slot]) !== "none");
  const worn = slots.map((slot) => pieces[slot]);
  const materials = new Set(
    (worn.length > 0 ? worn : [undefined]).map((piece) => session.t.name("material", materialOf(piece))),
  );
  const all = worn.flatMap((piece) => describeEnchantments(session, piece).split(", ")).filter(Boolean);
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
