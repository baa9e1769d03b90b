// A field for the whole set leaves alone what is written on a piece, so it says what the pieces have.

import type { FightParam, Piece } from "../../../generated/types.ts";
import { SLOTS } from "../../gear/names.ts";
import { levelOf, materialOf } from "../../gear/pieces.ts";
import { ownerOf, wearerOf } from "../names.ts";
import type { FightSession } from "../types.ts";

/** Empty where the field's own value holds for every piece. */
export function ownValuesHint(session: FightSession, name: FightParam): string {
  const { t } = session;
  const [owner, bare] = ownerOf(name);
  const { pieces } = wearerOf(session, owner === "rival" ? "rival-" : "");
  const worn = SLOTS.filter((slot) => materialOf(pieces[slot]) !== "none");
  const listed = (textOf: (piece: Piece) => string): string[] =>
    worn.filter((slot) => textOf(pieces[slot])).map((slot) => `${t.name("slot", slot)}\u00a0${textOf(pieces[slot])}`);
  const said = (key: "hint.ownLevels" | "hint.ownWear", values: string[]): string =>
    values.length > 0 ? t.text(key, { pieces: values.join(" · ") }) : "";
  if (bare === "durability")
    return said(
      "hint.ownWear",
      listed(({ durability }) => (durability ? t.number(durability) : "")),
    );
  if (bare !== "thorns" && bare !== "unbreaking") return "";
  const ownLevel = (piece: Piece): string => {
    const level = levelOf(piece, bare);
    return level > 0 && level !== Number(session.value(name)) ? t.level(level) : "";
  };
  return said("hint.ownLevels", listed(ownLevel));
}
