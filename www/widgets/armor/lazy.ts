import wasm from "armorlab:wasm/armor-sections";
import startWasm from "../../generated/armor.js";
import { lazy } from "../shared/kept.ts";
import { lazily } from "../shared/section.ts";
import { sectionCode, wasmExtension } from "../shared/section-code.ts";
import type { ArmorSession } from "./types.ts";

export const extendWasm = wasmExtension(wasm, startWasm);

export const SECTION_CODE = sectionCode(() => import("./sections/index.ts"), extendWasm);
/** The pictures of threats and weapons, fetched when their tab opens. */
export const PICKER_CODE = lazy(() => import("./pickers/index.ts"));

export type LazyPart = Exclude<keyof typeof import("./sections/index.ts"), "styles">;

/** Draws a part whose code is fetched on demand. */
export function later(session: ArmorSession, name: LazyPart): unknown {
  return lazily(session, SECTION_CODE, (parts) => parts[name](session));
}
