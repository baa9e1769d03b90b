import { html, nothing, type TemplateResult } from "lit-html";
import type { Material, Piece, Slot } from "../../../generated/types.ts";
import { labelled, levelOptions, namedOptions, select } from "../../shared/fields.ts";
import { pieceIcon } from "../icons.ts";
import { levelOf, materialOf, type Protection, protectionOf, protectionSelects, quietSelect } from "../pieces.ts";
import type { ArmorSession } from "../types.ts";

/** Pieces as a list parameter holds them. */
export function writePieces(pieces: (Piece | undefined)[]): string {
  const write = (piece: Piece | undefined): string => {
    const present = Object.entries(piece?.enchantments ?? {}).filter(([, level]) => level > 0);
    return [materialOf(piece), ...present.map(([id, level]) => `${id}:${level}`)].join(",");
  };
  return pieces.map(write).join(";");
}

export function removeButton(label: string, remove: () => void): TemplateResult {
  return html`<button type="button" aria-label=${label} @click=${remove}>×</button>`;
}

/** The lists that edit one piece of a list parameter. */
export function pieceEditor(
  session: ArmorSession,
  { id, owner, slot }: { id: string; owner: string; slot: Slot },
  piece: Piece | undefined,
  change: (piece: Piece) => void,
): TemplateResult {
  const { t } = session;
  const { menu } = session.screen;
  const material = materialOf(piece);
  const enchant = (levels: Record<string, number>): void =>
    change({ material, enchantments: { ...piece?.enchantments, ...levels } });
  const protect = ({ kind, level }: Protection): void =>
    enchant(Object.fromEntries(menu.protections.map((own) => [own, own === kind ? level : 0])));
  const remake = (value: string): void => {
    const chosen = value as Material;
    change({ ...(menu.enchantable.includes(chosen) && piece), material: chosen });
  };
  const feather = levelOf(piece, "feather_falling");
  const featherSelect = select(
    `${id}-feather`,
    String(feather),
    levelOptions(t, 0, menu.maxFeatherFalling, feather),
    (value) => enchant({ feather_falling: Number(value) }),
  );
  return html`<div class="piece">${pieceIcon(slot, material)}
    ${quietSelect(id, owner, material, namedOptions(t, "material", session.field(slot).choices), remake)}
    ${protectionSelects(session, { id, owner, enchantable: menu.enchantable.includes(material) }, protectionOf(session, piece), protect)}
    ${slot === "feet" ? html`<div class="beside">${labelled(`${id}-feather`, { label: t.name("enchantment", "feather_falling") }, featherSelect)}</div>` : nothing}
  </div>`;
}
