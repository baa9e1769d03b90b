// Pieces and plans in words.

import type { AnvilParam, AnvilPiece, AnvilPlan, EnchantmentLevels, GameEnchantment } from "../../generated/types.ts";
import type { Translator } from "../../locales/translator.ts";
import { describeSettings, describeValue } from "../shared/words.ts";
import type { AnvilSession } from "./types.ts";

export function paramOf(enchantment: GameEnchantment): AnvilParam {
  return enchantment.replaceAll("_", "-") as AnvilParam;
}

export function enchantmentNames(t: Translator, ids: GameEnchantment[]): string {
  return t.list(ids.map((id) => t.name("enchantment", id)));
}

/** As the game writes them: one that has a single level shows none. */
export function describeLevels({ t, screen }: AnvilSession, levels: EnchantmentLevels = {}): string[] {
  return Object.entries(levels).map(([id, level]) => {
    const isSingle = level === 1 && screen.enchantments.some((own) => own.id === id && own.maxLevel === 1);
    return t.name("enchantment", id) + (isSingle ? "" : `\u00a0${t.level(level)}`);
  });
}

/** All that tells a piece from a new one. */
export function pieceDetails(session: AnvilSession, { enchantments, penalty, damage }: AnvilPiece): string[] {
  const { t } = session;
  const figures = [
    penalty ? t.text("piece.penalty", { penalty }) : "",
    damage ? t.text("piece.damage", { damage }) : "",
  ];
  return [...describeLevels(session, enchantments), ...figures.filter(Boolean)];
}

export function describePiece(session: AnvilSession, piece: AnvilPiece = {}): string {
  const details = pieceDetails(session, piece).join(", ");
  return session.t.name("item", piece.item ?? "") + (details && ` (${details})`);
}

/** The item and the pieces that the player has already, if they are not just a new item. */
export function describeHeld(session: AnvilSession): string[] {
  const { pieces, newBooks } = session.screen;
  const [first = {}, ...others] = pieces.slice(0, pieces.length - newBooks);
  const own = pieceDetails(session, first).length > 0 ? [first] : [];
  return [...own, ...others].map((piece) => describePiece(session, piece));
}

export function editionName(session: AnvilSession): string {
  return describeValue(session, session.field("edition"));
}

export function describeGoal(session: AnvilSession): string[] {
  const wanted = session.screen.enchantments.map(({ id }) => [id, Number(session.value(paramOf(id)))] as const);
  return describeLevels(session, Object.fromEntries(wanted.filter(([, level]) => level > 0)));
}

/** All but the item, the goal and the edition that the plan depends on. */
export function describeSetting(session: AnvilSession): string[] {
  const held = describeHeld(session);
  return [
    ...(held.length > 0 ? [session.t.text("holding", { pieces: held.join("; ") })] : []),
    ...describeSettings(session, ["minimize", "held-only", "use-all", "ignore-conflicts"]),
  ];
}

/** What is set aside, but for wanted enchantments, whose rows go with the item. */
export function describeLacking(session: AnvilSession): string {
  const lacking = session.fields.filter(
    ({ name, lacking: own, setAsideBy }) =>
      own.length > 0 && (setAsideBy === "edition" || ["edition", "own", "pieces"].includes(name)),
  );
  const things = lacking.map((field) =>
    field.name === "edition" ? `Java ${field.lacking[0]}` : session.label(field.name),
  );
  return things.length > 0 ? session.t.text("lacking", { things: things.join(" · ") }) : "";
}

/** Why a plan is not possible, and the way out. */
export function describeObstacle(session: AnvilSession, { obstacle, culprits, leaveOut, unused }: AnvilPlan): string[] {
  const { t } = session;
  if (!obstacle) return [];
  const pieces = unused.map((place) => describePiece(session, session.screen.pieces[place])).join("; ");
  const wayOut = leaveOut?.length
    ? t.text("leaveOut", { names: enchantmentNames(t, leaveOut) })
    : leaveOut && t.text("leaveOut", { names: pieces });
  return [t.text(`obstacle.${obstacle}`, { names: enchantmentNames(t, culprits) }), wayOut ?? ""];
}
