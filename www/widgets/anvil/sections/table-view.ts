// The plan as a table. No other view has one, so its code and styles load with this view.

import tableStyles from "../../shared/data.css";

export { table } from "../../shared/table.ts";

/** The pieces' names are long, so they wrap. */
export const styles = `${tableStyles}td.words{white-space:normal}`;
