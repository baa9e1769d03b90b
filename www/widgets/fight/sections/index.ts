import tableStyles from "../../shared/data.css";
import figureStyles from "../../shared/figures.css";
import { table } from "../../shared/table.ts";
import type { FightSession } from "../types.ts";
import ownStyles from "./styles.css";
import { mainTable } from "./tables.ts";

export { playedAnswer } from "./answers.ts";
export { course, log } from "./course.ts";
export { custom } from "./custom.ts";
export { duel, finer, outlast, victimGear } from "./fighters.ts";
export { followForecast, isForecasting } from "./forecast.ts";
export { ranking, sooner, victimTable } from "./kills.ts";
export { adviceCard } from "./rescue.ts";
export { mainTable };

export const styles = tableStyles + figureStyles + ownStyles;

export function tableView(session: FightSession): unknown {
  return table(session, mainTable(session));
}
