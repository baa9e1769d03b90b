// What stands behind the armor widget's named sections, fetched when the first one opens.

import commandStyles from "../../commands/styles.css";
import figures from "../../shared/figures.css";
import sectionStyles from "./styles.css";

export const styles = figures + commandStyles + sectionStyles;

export { check } from "./check.ts";
export { commands } from "./commands.ts";
export { compare } from "./compare.ts";
export { effects } from "./effects.ts";
export { enchant } from "./enchant.ts";
export { survive } from "./survive.ts";
export { wardrobe } from "./wardrobe.ts";
