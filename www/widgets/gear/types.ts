import type { Session } from "../shared/session.ts";

/** The calculators that dress a player, with the same parameters. */
export type GearSession = Session<"armor" | "fight">;
