import type { ArmorScreen } from "../../generated/types.ts";
import type { Session } from "../shared/session.ts";

export type ArmorSession = Session<ArmorScreen>;
