// The views for articles: a figure in a sentence, and a table or a chart over parameters.

import type { Tool } from "../../generated/types.ts";
import type { ArticleCode, ViewOf } from "../shared/calculator.ts";
import { loadChartView } from "./chart.ts";
import { axisFault, emptyFault, faultView, givenFaults } from "./faults.ts";
import { inlineView } from "./inline.ts";
import type { Source } from "./source.ts";
import { sweep } from "./sweep.ts";
import { tableView } from "./table.ts";

export function articleCode<T extends Tool>(source: Source<T>): ArticleCode<T> {
  const loadWasm = (): Promise<unknown> => Promise.all((source.wasmParts ?? []).map((load) => load()));
  const viewOf: ViewOf<T> = async (session, isWanted, root) => {
    const [chartView] = await Promise.all([session.value("view") === "chart" && loadChartView(), loadWasm()]);
    const faults = givenFaults(session);
    if (faults.length > 0) return faultView(session, faults);
    const found = await sweep(source, session, isWanted, root);
    if (!found) return undefined;
    if ("code" in found) return faultView(session, [axisFault(session, found)]);
    const fault = emptyFault(session, found);
    if (fault) return faultView(session, [fault]);
    if (chartView) return chartView(source, session, found);
    return (session.value("view") === "inline" ? inlineView : tableView)(source, session, found);
  };
  const snippetTrimmer: ArticleCode<T>["snippetTrimmer"] = async () => {
    await loadWasm();
    return (params) => Object.fromEntries(source.trimSnippet(params, {}));
  };
  return { viewOf, snippetTrimmer };
}
