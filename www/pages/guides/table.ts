import type { Translator } from "../../locales/translator.ts";
import { bareTable } from "../../widgets/shared/table.ts";
import { markup } from "../prerender.ts";

export function guideTable(t: Translator, caption: string, labels: string[], rows: string[][], words = false): string {
  const columns = labels.map((label) => ({ label, words }));
  return markup(bareTable(t, { id: "", caption, columns, rows: () => rows.map((cells) => ({ cells })) }));
}
