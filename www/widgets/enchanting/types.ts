import type { Session } from "../shared/session.ts";

export type EnchantingSession = Session<"enchanting">;
