import type { Session } from "../shared/session.ts";

export type AnvilSession = Session<"anvil">;
