// One line of a list of books, as players write it.

import type { Enchantment, ItemStack } from "../../../generated/types.ts";
import type { TypedProblem } from "../typed.ts";
import type { AnvilSession } from "../types.ts";

const BULLET = /^\s*(?:[-–•·*]|\d+[.)](?=\s))\s*/;
/** As in "2x Mending", "3 Mending", "Mending x2" and "Mending (x2)". */
const COUNT = /^(\d+)(?:\s*[x×]\s|\s)\s*|(?:\s+[x×]|\s*\([x×]?)\s*(\d+)\)?$/i;
const LEVEL = /(?:\d|[\s:][ivx]+|[Ⅰ-ⅻ])$/i;

/** A line's enchantments, each with its level. */
function partsOf({ t }: AnvilSession, line: string): string[] {
  const penalty = t.text("piece.penalty", { penalty: "" }).trim().toLowerCase();
  return line
    .replace(/(\p{L})(\d)/gu, "$1 $2")
    .split(/\s*[,+、，]\s*|(?<=\d)\s+(?=\p{L})/u)
    .filter(Boolean)
    .map((part) => (part.toLowerCase().startsWith(penalty) ? `penalty ${part.slice(penalty.length)}` : part));
}

/** One use needs no search, so that is the question that it asks. */
function read(session: AnvilSession, pieces: string): ItemStack | undefined {
  return session.model.overview({ question: "use", pieces }, session.t).held[0]?.piece;
}

function levelsOf(piece: ItemStack | undefined): [Enchantment, number][] {
  return Object.entries(piece?.enchantments ?? {}) as [Enchantment, number][];
}

/** Whether each enchantment is written once, with a level that the game or the server has. */
function hasClearLevels(session: AnvilSession, parts: string[]): boolean {
  const { enchantments, highest } = session.screen;
  const written = parts.flatMap((part) => levelsOf(read(session, part)).map(([id, level]) => ({ id, level, part })));
  return written.every(({ id, level, part }, place) => {
    const most = highest[id] ?? enchantments.find((row) => row.id === id)?.maxLevel ?? level;
    const isFirst = written.findIndex((other) => other.id === id) === place;
    return isFirst && level <= most && (most === 1 || LEVEL.test(part));
  });
}

export function readLine(session: AnvilSession, line: string): ItemStack[] | TypedProblem {
  const bare = line.replace(BULLET, "").replace(/[\s.。]+$/, "");
  const [, before, after] = bare.match(COUNT) ?? [];
  const parts = partsOf(session, bare.replace(COUNT, ""));
  const [piece, count] = [read(session, parts.join(",")), Number(before ?? after ?? 1)];
  if (!piece || count === 0) return "held.unread";
  if (count > (session.field("pieces").limit?.max ?? 0)) return "held.full";
  return hasClearLevels(session, parts) ? Array.from({ length: count }, () => piece) : "held.badLevels";
}
