import type { Session } from "../shared/session.ts";

export type DurabilitySession = Session<"durability">;
