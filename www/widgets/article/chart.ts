// A table over parameters, drawn: lines over a number, and bars over choices.

import { adoptStyles, dropStyles } from "../../loader/adopt-styles.ts";
import { chartModel } from "./chart-model.ts";
import tableStyles from "./table.css";
import { annotatedTable, type tableView, wikiTable } from "./table.ts";

export async function loadChartView(): Promise<typeof tableView> {
  const { chartDrawing, chartStyles } = await import("./chart-drawing.ts");
  const sheets = [tableStyles, chartStyles];
  return (source, session, sheet) => {
    const { model, paragraphs, report } = annotatedTable(source, session, sheet);
    const chart = chartModel(session, sheet, model, paragraphs);
    const draw = chartDrawing(session, chart, model, () => wikiTable(session, model, sheet));
    return {
      ...report,
      draw: (root, holder) => {
        for (const styles of sheets) adoptStyles(root, styles);
        draw(root, holder);
      },
      remove: (root) => {
        for (const styles of sheets) dropStyles(root, styles);
      },
    };
  };
}
