import { html, nothing, type TemplateResult } from "lit-html";
import { pieceIcon } from "../../../art/armor.ts";
import type { Material, Piece, Slot } from "../../../generated/types.ts";
import { describeEnchantments, levelOf, materialOf, type Protection, protectionOf } from "../../gear/pieces.ts";
import { labelled, levelOptions, namedOptions, type Option, select, singleClick } from "../../shared/fields.ts";
import { editionName } from "../describe.ts";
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
  return html`<button type="button" aria-label=${label} @click=${singleClick(remove)}>×</button>`;
}

/** An entry of a list that the edition lacks. */
export function lackingEntry(session: ArmorSession, name: string, remove: TemplateResult): TemplateResult {
  const why = session.t.text("aside.edition", { edition: editionName(session) });
  return html`<div class="entry lacking"><p>${name}<small class="aside">${why}</small></p>${remove}</div>`;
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

/** The two lists that choose a protection and its level. */
function protectionSelects(
  session: ArmorSession,
  { id, owner, enchantable }: { id: string; owner: string; enchantable: boolean },
  { kind, level }: Protection,
  choose: (protection: Protection) => void,
): TemplateResult {
  const { t } = session;
  const { protections, maxProtection } = session.screen.gear;
  const kinds: Option[] = [
    ["", t.text("unenchanted")],
    ...(enchantable || kind ? namedOptions(t, "short", protections) : []),
  ];
  const chooseKind = (value: string): void =>
    choose({ kind: protections.find((id) => id === value), level: level || maxProtection });
  const levels: Option[] = kind ? levelOptions(t, 1, maxProtection, level) : [["0", "–"]];
  return html`${quietSelect(`${id}-kind`, `${owner}: ${t.text("enchantment")}`, kind ?? "", kinds, chooseKind)}
    ${quietSelect(`${id}-level`, `${owner}: ${t.text("level")}`, String(level), levels, (value) => choose({ kind, level: Number(value) }))}`;
}

/** The lists that edit one piece of a list parameter. */
export function pieceEditor(
  session: ArmorSession,
  { id, owner, slot }: { id: string; owner: string; slot: Slot },
  piece: Piece | undefined,
  change: (piece: Piece) => void,
): TemplateResult {
  const { t } = session;
  const { gear } = session.screen;
  const material = materialOf(piece);
  const enchant = (levels: Record<string, number>): void =>
    change({ material, enchantments: { ...piece?.enchantments, ...levels } });
  const protect = ({ kind, level }: Protection): void =>
    enchant(Object.fromEntries(gear.protections.map((id) => [id, id === kind ? level : 0])));
  const remake = (value: string): void => {
    const chosen = value as Material;
    change({ ...(gear.enchantable.includes(chosen) && piece), material: chosen });
  };
  const feather = levelOf(piece, "feather_falling");
  const featherSelect = select(
    `${id}-feather`,
    String(feather),
    levelOptions(t, 0, gear.maxFeatherFalling, feather),
    (value) => enchant({ feather_falling: Number(value) }),
  );
  // Levels that only a link can give, and that the lists do not show.
  const others = { ...piece?.enchantments, ...(slot === "feet" && { feather_falling: 0 }) };
  const { kind } = protectionOf(session, piece);
  const unlisted = describeEnchantments(session, { enchantments: { ...others, ...(kind && { [kind]: 0 }) } });
  return html`<div class="piece">${pieceIcon(slot, material)}
    ${quietSelect(id, owner, material, namedOptions(t, "material", session.field(slot).choices), remake)}
    ${protectionSelects(session, { id, owner, enchantable: gear.enchantable.includes(material) }, protectionOf(session, piece), protect)}
    ${slot === "feet" && gear.enchantable.includes(material) ? html`<div class="beside">${labelled(`${id}-feather`, { label: t.name("enchantment", "feather_falling") }, featherSelect)}</div>` : nothing}
    ${unlisted && material !== "none" ? html`<p class="beside hint">${unlisted}</p>` : nothing}
  </div>`;
}
