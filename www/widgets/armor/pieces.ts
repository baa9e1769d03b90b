import { html, type TemplateResult } from "lit-html";
import type { Enchantment, Material, Piece, Slot } from "../../generated/types.ts";
import { labelled, levelOptions, namedOptions, type Option, select } from "../shared/fields.ts";
import { SLOTS } from "./names.ts";
import type { ArmorSession } from "./types.ts";

export function levelOf(piece: Piece | undefined, enchantment: Enchantment): number {
  return piece?.enchantments?.[enchantment] ?? 0;
}

export function materialOf(piece: Piece | undefined): Material {
  return piece?.material ?? "none";
}

export interface Protection {
  kind: Enchantment | undefined;
  level: number;
}

/** The first of the four protections that a piece has. */
export function protectionOf({ screen }: ArmorSession, piece: Piece | undefined): Protection {
  const kind = screen.menu.protections.find((own) => levelOf(piece, own) > 0);
  return { kind, level: kind ? levelOf(piece, kind) : 0 };
}

export function quietSelect(
  id: string,
  label: string,
  value: string,
  options: Option[],
  choose: (value: string) => void,
): TemplateResult {
  return labelled(id, { label, quiet: true }, select(id, value, options, choose));
}

/** The two lists that choose a protection and its level. `undefined` stands for pieces that differ. */
export function protectionSelects(
  session: ArmorSession,
  { id, owner, enchantable = true }: { id: string; owner: string; enchantable?: boolean },
  current: Protection | undefined,
  choose: (protection: Protection) => void,
): TemplateResult {
  const { t } = session;
  const { protections, maxProtection } = session.screen.menu;
  const { kind, level = 0 } = current ?? {};
  const mixed: Option[] = current ? [] : [["mixed", t.text("mixed")]];
  const kinds: Option[] = [
    ...mixed,
    ["", t.text("unenchanted")],
    ...(enchantable || kind ? namedOptions(t, "short", protections) : []),
  ];
  const chooseKind = (value: string): void =>
    choose({ kind: protections.find((own) => own === value), level: level || maxProtection });
  const levels: Option[] = kind ? levelOptions(t, 1, maxProtection, level) : [["0", "–"]];
  return html`${quietSelect(`${id}-kind`, `${owner}: ${t.text("enchantment")}`, current ? (kind ?? "") : "mixed", kinds, chooseKind)}
    ${quietSelect(`${id}-level`, `${owner}: ${t.text("level")}`, String(level), levels, (value) => choose({ kind, level: Number(value) }))}`;
}

/** A piece's enchantments in words, such as "Protection IV, Feather Falling II". */
export function describeEnchantments({ t, screen }: ArmorSession, piece: Piece | undefined): string {
  const present = screen.menu.enchantments.filter((own) => levelOf(piece, own) > 0);
  return present.map((own) => `${t.name("enchantment", own)} ${t.level(levelOf(piece, own))}`).join(", ");
}

export function describePiece(session: ArmorSession, piece: Piece | undefined): string {
  const material = materialOf(piece);
  const enchantments = material === "none" ? "" : describeEnchantments(session, piece);
  return session.t.name("material", material) + (enchantments && ` (${enchantments})`);
}

/** Four pieces in words, as one phrase if they are alike. */
export function describeSet(session: ArmorSession, pieces: Partial<Record<Slot, Piece>>): string {
  const described = SLOTS.map((slot) => describePiece(session, pieces[slot]));
  return (new Set(described).size === 1 ? described.slice(0, 1) : described).join(" / ");
}
