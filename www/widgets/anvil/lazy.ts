import wasm from "armorlab:wasm/anvil-sections";
import startWasm from "../../generated/anvil.js";
import { sectionCode, wasmExtension } from "../shared/section-code.ts";

export const extendWasm = wasmExtension(wasm, startWasm);

export const SEARCH_CODE = sectionCode(() => import("./sections/long-search.ts"), extendWasm);
