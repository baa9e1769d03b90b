import type { Session } from "../shared/session.ts";

export type ArmorSession = Session<"armor">;
