import type { Session } from "../shared/session.ts";

export type KitSession = Session<"kit">;
