import { lazy } from "../shared/kept.ts";
import { lazily } from "../shared/section.ts";
import type { ArmorSession } from "./types.ts";

export const SECTION_CODE = lazy(() => import("./sections/index.ts"));

export type LazyPart = keyof typeof import("./sections/index.ts");

/** Draws a part whose code is fetched on demand. */
export function later(session: ArmorSession, name: LazyPart): unknown {
  return lazily(session, SECTION_CODE, (parts) => parts[name](session));
}
