// Pieces and plans in words.

import type { AnvilPlan, EnchantmentRow } from "../../generated/types.ts";
import { editionTag } from "../shared/edition-picker.ts";
import { enchantmentNames, paramOf } from "../shared/enchantments.ts";
import { describeSettings } from "../shared/words.ts";
import { describeLevels, describePiece, describeShortly, pieceDetails } from "../steps/pieces.ts";
import type { AnvilSession } from "./types.ts";

/** Of the pieces in one line of text. */
export const MOST_NAMED = 6;

/** The item and the pieces that the player has already, if they are not just a new item. A chest is only counted. */
export function describeHeld(session: AnvilSession): string[] {
  const [first = {}, ...others] = session.screen.pieces;
  const worked = pieceDetails(session, first).length > 0 ? [describePiece(session, first)] : [];
  if (session.screen.singleUse) return worked;
  if (others.length > MOST_NAMED) return [...worked, session.t.text("pieceCount", { count: others.length })];
  return [...worked, ...others.map((piece) => describePiece(session, piece))];
}

/** Some of the order's pieces. A book is known by what it holds. */
export function describePlaces(session: AnvilSession, places: number[]): string {
  return places.map((place) => describeShortly(session, session.screen.pieces[place])).join("; ");
}

export function describeServer(session: AnvilSession): string[] {
  const highest = describeLevels(session, session.screen.highest).join(", ");
  return [
    ...describeSettings(session, ["limit", "ignore-conflicts"]),
    ...(highest ? [`${session.label("highest")}: ${highest}`] : []),
  ];
}

export function editionName(session: AnvilSession): string {
  return editionTag(session, session.screen.basis);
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
    ...describeSettings(session, ["minimize", "held-only", "use-all"]),
    ...describeServer(session),
  ];
}

/** What is set aside. A wanted enchantment that the item does not take goes unsaid, since its row goes with the item. */
export function describeLacking(session: AnvilSession): string {
  const { t, screen } = session;
  const things = [
    ...session.fields
      .filter(({ lacking, setAsideBy }) => lacking.length > 0 && setAsideBy === "edition")
      .map(({ name }) => session.label(name)),
    ...[...session.field("own").lacking, ...session.field("highest").lacking].map((entry) =>
      t.name("enchantment", entry.split(":")[0] ?? ""),
    ),
    ...screen.held
      .filter(({ counts }) => !counts && !screen.singleUse)
      .map(({ piece }) => describePiece(session, piece)),
  ];
  return things.length > 0 ? t.text("lacking", { things: things.join(" · ") }) : "";
}

/** What a held piece brings to the result that was not asked for, such as a curse. */
export function describeExtras(session: AnvilSession, plan: AnvilPlan | undefined): string {
  const onTheItem = session.screen.pieces[0]?.enchantments ?? {};
  const extras = Object.entries(plan?.result?.enchantments ?? {}).filter(
    ([id]) => !(id in onTheItem || id in (plan?.goal ?? {})),
  );
  const names = describeLevels(session, Object.fromEntries(extras)).join(", ");
  return names && session.t.text("extras", { names });
}

/** The wanted levels that only a server allows, unless its highest levels say so already. */
export function describeHighLevels(session: AnvilSession): string {
  const { screen, t } = session;
  const isHigh = ({ id, maxLevel }: EnchantmentRow): boolean =>
    !session.field(paramOf(id)).setAsideBy &&
    Number(session.value(paramOf(id))) > Math.max(maxLevel, screen.highest[id] ?? 0);
  return screen.enchantments.some(isHigh) ? t.text("note.high_levels") : "";
}

/** Why a plan is not possible, and the way out. */
export function describeObstacle(session: AnvilSession, plan: AnvilPlan): string[] {
  const { t } = session;
  const { obstacle, culprits, leaveOut, unused, goal } = plan;
  if (!obstacle) return [];
  const pieces = unused.map((place) => describePiece(session, session.screen.pieces[place])).join("; ");
  const leavesSome = leaveOut?.length && leaveOut.length < Object.keys(goal).length;
  const names = leavesSome ? enchantmentNames(t, leaveOut) : leaveOut?.length === 0 && pieces;
  const ways = [names && t.text("leaveOut", { names }), t.optional(`remedy.${obstacle}`)];
  return [t.text(`obstacle.${obstacle}`, { names: enchantmentNames(t, culprits) }), ways.filter(Boolean).join(" ")];
}
