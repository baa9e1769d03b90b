import type { TooltipScreen } from "../../generated/types.ts";
import type { Session } from "../shared/session.ts";

export type TooltipSession = Session<TooltipScreen>;
