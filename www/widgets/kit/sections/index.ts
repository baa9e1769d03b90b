// What the report's later lines and the named sections need.

import commandStyles from "../../commands/styles.css";

export const styles = commandStyles;

export { books } from "./books.ts";
export { check, commands } from "./commands.ts";
export { picture } from "./picture.ts";
export { bossFights, followBosses, followCost, itemLives } from "./work.ts";
