import type { UnfitLevel } from "../../generated/types.ts";
import type { Param } from "../shared/model.ts";
import { describeValue } from "../shared/words.ts";
import type { GearSession } from "./types.ts";

/** What became of the levels that survival cannot put on the weapon. */
export function unfitWarnings(session: GearSession): string[] {
  const inWords = ({ name }: UnfitLevel): string => {
    const field = session.field(name as Param<"armor">);
    return describeValue(session, field, field.linked ?? field.value);
  };
  return [true, false].flatMap((counts) => {
    const things = session.screen.unfit
      .filter((level) => level.counts === counts)
      .map(inWords)
      .join(" · ");
    return things ? session.t.text(counts ? "unfit.counts" : "unfit.leftOver", { things }) : [];
  });
}
