import pasteWasm from "armorlab:wasm/kit-paste";
import wasm from "armorlab:wasm/kit-sections";
import startWasm from "../../generated/kit.js";
import { lazily } from "../shared/section.ts";
import { sectionCode, wasmExtension } from "../shared/section-code.ts";
import type { KitSession } from "./types.ts";

export const extendWasm = wasmExtension(wasm, startWasm);
const addParser = wasmExtension(pasteWasm, startWasm);

export const SECTION_CODE = sectionCode(() => import("./sections/index.ts"), extendWasm);
export const PASTE_CODE = sectionCode(
  () => import("./sections/paste.ts"),
  () => Promise.all([extendWasm(), addParser()]),
);

/** Draws a part whose code is fetched on demand. */
export function later(session: KitSession, name: "books" | "commands" | "check"): unknown {
  return lazily(session, SECTION_CODE, (parts) => parts[name](session));
}
