import source from "armorlab:wasm/export";
import startWasm, * as writers from "../../generated/export.js";
import { fetchWasm } from "../../loader/fetch-wasm.ts";

export type Exporter = Pick<typeof writers, "exportTable" | "escapeText">;

let ready: Promise<Exporter> | undefined;

async function fetchExporter(): Promise<Exporter> {
  await startWasm({ module_or_path: await fetchWasm(source()) });
  return { exportTable: writers.exportTable, escapeText: writers.escapeText };
}

/** The crate's table writers, fetched once. After a failure the next call fetches them again. */
export function loadExporter(): Promise<Exporter> {
  ready ??= fetchExporter().catch((error: unknown) => {
    ready = undefined;
    throw error;
  });
  return ready;
}
