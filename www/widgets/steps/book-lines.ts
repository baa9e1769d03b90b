// One line of a list of books, as players write it.

import { closest, distance } from "fastest-levenshtein";
import { HIGHEST_LEVELS } from "../../generated/items.ts";
import type { Enchantment, EnchantmentLevels, ItemStack } from "../../generated/types.ts";
import type { Translator } from "../../locales/translator.ts";
import type { TypedProblem } from "./typed.ts";

/** The books that a player holds, in one calculator. */
export interface Shelf {
  t: Translator;
  pieces: ItemStack[];
  most: number;
  /** Where a server has raised them. */
  highest: EnchantmentLevels;
  /** One entry, by the calculator's parser. */
  read(text: string): ItemStack | undefined;
  save(pieces: ItemStack[]): void;
}

const BULLET = /^\s*(?:[-–•·*]|\d+[.)](?=\s))\s*/;
/** As in "2x Mending", "3 Mending", "Mending x2" and "Mending (x2)". */
const COUNT = /^(\d+)(?:\s*[x×]\s|\s)\s*|(?:\s+[x×]|\s*\([x×]?)\s*(\d+)\)?$/i;
const LEVEL = /(?:\d|[\s:][ivx]+|[Ⅰ-ⅻ])$/i;

/** The share of a name's letters that a typing mistake may change. */
const MOST_MISTYPED = 1 / 3;

/** A line's enchantments, each with its level. */
function partsOf({ t }: Shelf, line: string): string[] {
  const penalty = t.text("piece.penalty", { penalty: "" }).trim().toLowerCase();
  const and = t.list(["1", "2"]).slice(1, -1).trim();
  return line
    .replace(new RegExp(`(?<=\\d|\\s[ivx]+)\\s+${and}\\s+`, "gi"), ",")
    .replace(/(\p{L})(\d)/gu, "$1 $2")
    .split(/\s*[,+、，]\s*|(?<=\d)\s+(?=\p{L})/u)
    .filter(Boolean)
    .map((part) => (part.toLowerCase().startsWith(penalty) ? `penalty ${part.slice(penalty.length)}` : part));
}

function levelsOf(piece: ItemStack | undefined): [Enchantment, number][] {
  return Object.entries(piece?.enchantments ?? {}) as [Enchantment, number][];
}

/** Whether each enchantment is written once, with a level that the game or the server has. */
function hasClearLevels(shelf: Shelf, parts: string[]): boolean {
  const written = parts.flatMap((part) => levelsOf(shelf.read(part)).map(([id, level]) => ({ id, level, part })));
  return written.every(({ id, level, part }, place) => {
    const most = shelf.highest[id] ?? HIGHEST_LEVELS[id] ?? level;
    const isFirst = written.findIndex((other) => other.id === id) === place;
    return isFirst && level <= most && (most === 1 || LEVEL.test(part));
  });
}

function withoutMarks(line: string): string {
  return line.replace(BULLET, "").replace(/[\s.。]+$/, "");
}

export function readLine(shelf: Shelf, line: string): ItemStack[] | TypedProblem {
  const bare = withoutMarks(line);
  const [, before, after] = bare.match(COUNT) ?? [];
  const parts = partsOf(shelf, bare.replace(COUNT, ""));
  const [piece, count] = [shelf.read(parts.join(",")), Number(before ?? after ?? 1)];
  if (!piece || count === 0) return "held.unread";
  if (count > shelf.most) return "held.full";
  return hasClearLevels(shelf, parts) ? Array.from({ length: count }, () => piece) : "held.badLevels";
}

/** The name of the enchantment that a line's first unread part may have meant. */
export function meantEnchantment(shelf: Shelf, line: string): string | undefined {
  const unread = partsOf(shelf, withoutMarks(line).replace(COUNT, "")).find((part) => !shelf.read(part)) ?? "";
  const typed = unread.replace(LEVEL, "").trim().toLowerCase();
  const names = Object.keys(HIGHEST_LEVELS).map((id) => shelf.t.name("enchantment", id));
  const spellings = names.map((name) => name.toLowerCase());
  const nearest = closest(typed, spellings);
  const mistakes = distance(typed, nearest);
  return mistakes > 0 && mistakes <= nearest.length * MOST_MISTYPED ? names[spellings.indexOf(nearest)] : undefined;
}
