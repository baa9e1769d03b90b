import wasm from "armorlab:wasm/durability-sections";
import startWasm from "../../generated/durability.js";
import { sectionCode, wasmExtension } from "../shared/section-code.ts";

export const extendWasm = wasmExtension(wasm, startWasm);
export const SECTION_CODE = sectionCode(() => import("./sections/index.ts"), extendWasm);
