import type { Session } from "../shared/session.ts";

export type FightSession = Session<"fight">;

/** What starts the names of one player's parameters. */
export type Whose = "" | "rival-";
