import type { Piece, Slot } from "../../generated/types.ts";
import type { Session } from "../shared/session.ts";

/** The calculators that dress a player, with the same parameters. */
export type GearSession = Session<"armor" | "fight">;

/** What starts the names of one wearer's parameters. */
export type Prefix = "" | "rival-" | "victim-";

export interface Wearer {
  prefix: Prefix;
  pieces: Record<Slot, Piece>;
}
