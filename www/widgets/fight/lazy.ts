import wasm from "armorlab:wasm/fight-sections";
import startWasm from "../../generated/fight.js";
import { lazily } from "../shared/section.ts";
import { sectionCode, wasmExtension } from "../shared/section-code.ts";
import type { FightSession } from "./types.ts";

export const extendWasm = wasmExtension(wasm, startWasm);

/** All but the first screen of a kill. */
export const SECTION_CODE = sectionCode(() => import("./sections/index.ts"), extendWasm);

type Part = Exclude<keyof typeof import("./sections/index.ts"), "styles">;

/** Draws a part whose code is fetched on demand. */
export function later(session: FightSession, name: Part): unknown {
  return lazily(session, SECTION_CODE, (parts) => parts[name](session));
}
