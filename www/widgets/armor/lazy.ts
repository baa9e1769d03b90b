import { lazily } from "../shared/section.ts";
import type { ArmorSession } from "./types.ts";

export type Sections = typeof import("./sections/index.ts");

/** Draws a part whose code is fetched on demand. */
export function later(session: ArmorSession, name: keyof Sections): unknown {
  return lazily(
    session,
    () => import("./sections/index.ts"),
    "sections",
    (sections) => sections[name](session),
  );
}
