// The controls of one piece.

import { html, nothing, type TemplateResult } from "lit-html";
import type { EnchantmentLevels, EnchantmentRow, ItemStack } from "../../../generated/types.ts";
import { adderList } from "../../shared/adder-list.ts";
import { byName, control, labelled, levelOptions, type Option, select, textField } from "../../shared/fields.ts";
import { priorWorkField, priorWorkOptions } from "../../shared/prior-work.ts";
import { BOOK } from "../../steps/pieces.ts";
import { writeLevels } from "../../steps/written.ts";
import type { AnvilSession } from "../types.ts";

function list(
  id: string,
  label: string,
  value: number,
  options: Option[],
  choose: (value: number) => void,
  wide = false,
): TemplateResult {
  return labelled(
    id,
    { label, wide },
    select(id, String(value), options, (chosen) => choose(Number(chosen))),
  );
}

/** Adds one of some enchantments. Those that the item takes come first, and each group is in the order of its names. */
export function enchantmentAdder(
  session: AnvilSession,
  id: string,
  rows: EnchantmentRow[],
  add: (row: EnchantmentRow) => void,
): TemplateResult {
  const { t } = session;
  const groups = [true, false]
    .map((fits) => ({
      label: fits ? t.name("item", session.value("item")) : t.text("held.others"),
      options: byName(
        t,
        "enchantment",
        rows.filter((row) => row.fits === fits).map((row) => row.id),
      ),
    }))
    .filter(({ options }) => options.length > 0);
  const entries = groups.length > 1 ? groups : (groups[0]?.options ?? []);
  const adder = adderList(id, t.text("held.add"), entries, (chosen) =>
    rows.filter((row) => row.id === chosen).forEach(add),
  );
  return labelled(id, { label: t.text("held.add"), quiet: true, wide: true }, adder);
}

/** A list of levels for each enchantment of a piece, and one to add another. */
function levelsEditor(
  session: AnvilSession,
  id: string,
  piece: ItemStack,
  save: (levels: EnchantmentLevels) => void,
): TemplateResult {
  const { t, screen } = session;
  const { item, enchantments: levels = {} } = piece;
  const top = ({ id: known, maxLevel }: EnchantmentRow): number => Math.max(maxLevel, screen.highest[known] ?? 0);
  const row = ([enchantment, level]: [string, number]): TemplateResult => {
    const known = screen.enchantments.find((other) => other.id === enchantment);
    const options = levelOptions(t, 0, known ? top(known) : level, level);
    return list(`${id}-${enchantment}`, t.name("enchantment", enchantment), level, options, (chosen) =>
      save({ ...levels, [enchantment]: chosen }),
    );
  };
  const addable = screen.enchantments.filter((known) => !levels?.[known.id] && (known.fits || item === BOOK));
  return html`${Object.entries(levels ?? {}).map(row)}
    ${enchantmentAdder(session, `${id}-add`, addable, (known) => save({ ...levels, [known.id]: known.maxLevel }))}`;
}

/** For a book or a second item. `wear` draws how worn the item is. */
export function pieceEditor(
  session: AnvilSession,
  id: string,
  piece: ItemStack,
  save: (piece: ItemStack) => void,
  wear: unknown,
): TemplateResult {
  const { t } = session;
  const penalty = piece.penalty ?? 0;
  return html`${levelsEditor(session, id, piece, (enchantments) => save({ ...piece, enchantments }))}
    ${list(`${id}-penalty`, t.text("worked.question"), penalty, priorWorkOptions(t, penalty), (chosen) => save({ ...piece, penalty: chosen }), true)}
    ${piece.item === BOOK ? nothing : wear}`;
}

/** In a plan, only whether an item is worn changes a cost, but a link may say how much. */
export function wearList(
  { t }: AnvilSession,
  id: string,
  piece: ItemStack,
  save: (piece: ItemStack) => void,
): TemplateResult {
  const options: Option[] = [
    ["0", t.text("held.new")],
    [String(piece.damage || 1), t.text("held.worn")],
  ];
  return list(`${id}-wear`, t.text("held.wear"), piece.damage ?? 0, options, (damage) => save({ ...piece, damage }));
}

/** For the player's own item. */
export function itemEditor(session: AnvilSession): TemplateResult {
  const { pieces, own } = session.screen;
  const [first = {}] = pieces;
  const saveOwn = (levels: EnchantmentLevels): void => session.set(["own", writeLevels(levels).join(";")]);
  return html`${levelsEditor(session, "own", { ...first, enchantments: own }, saveOwn)}
    ${control(session, "penalty", priorWorkField(session.t, first.penalty ?? 0))}${textField(session, "damage")}`;
}
