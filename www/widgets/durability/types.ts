import type { DurabilityScreen } from "../../generated/types.ts";
import type { Session } from "../shared/session.ts";

export type DurabilitySession = Session<DurabilityScreen>;
