import wasm from "armorlab:wasm/enchanting-sections";
import startWasm from "../../generated/enchanting.js";
import { sectionCode, wasmExtension } from "../shared/section-code.ts";

export const extendWasm = wasmExtension(wasm, startWasm);
export const CHART_CODE = sectionCode(() => import("./charts.ts"), extendWasm);
