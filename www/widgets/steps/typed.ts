import type { Kept } from "../shared/kept.ts";

export type TypedProblem = "held.unread" | "held.badLevels" | "held.full";

/** The box in which books are typed. Those that are taken out of an order go back there, so that none is lost. */
export const TYPED: Kept<{ text: string; problem?: TypedProblem | undefined; meant?: string | undefined }> = {
  initial: { text: "" },
};
