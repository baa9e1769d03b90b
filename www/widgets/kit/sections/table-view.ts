import dataStyles from "../../shared/data.css";
import figures from "../../shared/figures.css";

export { table } from "../../shared/table.ts";

export const styles = dataStyles + figures;
