import type { Session } from "../shared/session.ts";

export type TooltipSession = Session<"tooltip">;
