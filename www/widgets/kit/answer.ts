// The kit and its report, in words.

import type { BossFight, Danger, ItemStack } from "../../generated/types.ts";
import { editionTag } from "../shared/edition-picker.ts";
import { enchantmentNames } from "../shared/enchantments.ts";
import { defaultsWarning } from "../shared/problems.ts";
import { describeSettings } from "../shared/words.ts";
import { pieceName } from "../steps/pieces.ts";
import { costOf } from "./cost.ts";
import type { KitSession } from "./types.ts";

export const OF_THE_PLAYER = [
  ...["totems", "health", "absorption", "resistance", "fire-resistance", "armor", "toughness", "uncapped"],
] as const;

export function itemsOf({ screen }: KitSession): ItemStack[] {
  return screen.slots.flatMap(({ stack }) => stack ?? []);
}

export function editionName(session: KitSession): string {
  return editionTag(session, session.screen.basis);
}

/** All but the items that the report depends on. */
export function describeSetting(session: KitSession): string[] {
  const { t, screen } = session;
  return [
    describeSettings(session, OF_THE_PLAYER),
    screen.books.length > 0 ? t.text("holdingBooks", { count: screen.books.length }) : [],
    describeSettings(session, ["worked"]),
  ].flat();
}

export function costLines(session: KitSession): [figure: string, words: string, detail: string] {
  const { t } = session;
  const cost = costOf(session)?.cost;
  if (!cost) return ["…", t.text("planning"), ""];
  const count = cost.booksToGet.reduce((sum, book) => sum + book.count, 0);
  const detail = [t.text("inPoints", { count: cost.points }), count > 0 ? t.text("toGet", { count }) : []].flat();
  return [
    t.number(cost.levels),
    t.text("toEnchant", { count: cost.levels }),
    cost.levels > 0 ? detail.join(" · ") : "",
  ];
}

export function dangerLine(session: KitSession): string {
  const { killers, threats } = session.screen;
  const difficulty = session.t.name("difficulty", session.value("difficulty"));
  return session.t.text("killers", { count: killers.length, threats, difficulty });
}

export function fallLine(session: KitSession): string {
  const [{ t }, count] = [session, session.screen.highestFall];
  if (count === null) return t.text("anyFall");
  return t.text(session.value("totems") === "0" ? "highestFall" : "highestFallWithoutTotem", { count });
}

export function dangerFigure({ t }: KitSession, { verdict, hitsToDie, isEstimate }: Danger): string {
  if (verdict !== "survives" && verdict !== "unhurt") return t.text(`verdict.${verdict}`);
  return (isEstimate ? "≈\u00a0" : "") + t.text("diesInHits", { count: hitsToDie ?? 0 });
}

export function bossFigure({ t }: KitSession, { outlook, seconds }: BossFight): string {
  if (!outlook) return t.text("notKnown");
  if (outlook.isOpen) return t.text("boss.chance", { chance: t.percent(outlook.chance, 0) });
  const time = (outlook.varies ? "≈\u00a0" : "") + t.number(seconds);
  const ending = outlook.typical[0]?.ending;
  return t.text(ending === "win" ? "boss.win" : ending === "time" ? "boss.time" : "boss.loss", { time });
}

export function describeLacking(session: KitSession): string {
  const { t, screen } = session;
  const ofThePlayer = OF_THE_PLAYER.filter((name) => session.field(name).lacking.length > 0);
  const things = [
    ...new Set(screen.lackingItems.map((item) => t.name("item", item))),
    screen.lackingEnchantments.length > 0 ? enchantmentNames(t, screen.lackingEnchantments) : [],
    ofThePlayer.map((name) => session.label(name)),
  ].flat();
  const edition = t.name("edition", session.value("edition"));
  return things.length > 0 ? t.text("lacking", { edition, things: things.join(", ") }) : "";
}

export function cautions(session: KitSession): string[] {
  const { t } = session;
  const cost = costOf(session)?.cost;
  const unmade = cost?.items.filter(({ obstacle }) => obstacle).map(({ item }) => pieceName(session, item)) ?? [];
  return [
    describeLacking(session),
    unmade.length > 0 ? t.text("unmade", { items: t.list(unmade) }) : "",
    cost?.isProved === false ? t.text("note.unproved") : "",
  ];
}

export function describeKit(session: KitSession): string {
  const items = itemsOf(session).map((stack) => pieceName(session, stack));
  const named = items.length > 0 ? items.join(", ") : session.t.name("kit", "empty");
  return [named, ...describeSetting(session), editionName(session)].join(" · ");
}

export function summary(session: KitSession): string {
  const [figure, words] = costLines(session);
  const sentences = [`${figure} ${words}`, dangerLine(session), fallLine(session)].map((line) =>
    /[.。]$/.test(line) ? line : `${line}.`,
  );
  return [`${describeKit(session)}:`, ...sentences, ...cautions(session), defaultsWarning(session)]
    .filter(Boolean)
    .join(" ");
}
