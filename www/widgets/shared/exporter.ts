import source from "armorlab:wasm/export";
import startWasm, * as writers from "../../generated/export.js";
import { fetchWasm } from "../../loader/fetch-wasm.ts";

export type Exporter = Pick<typeof writers, "exportTable" | "escapeText">;

let ready: Promise<Exporter> | undefined;

/** The crate's table writers, fetched once. */
export function loadExporter(): Promise<Exporter> {
  ready ??= fetchWasm(source()).then(async (module) => {
    await startWasm({ module_or_path: module });
    return { exportTable: writers.exportTable, escapeText: writers.escapeText };
  });
  return ready;
}
