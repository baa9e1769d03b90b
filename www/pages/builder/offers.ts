// Runs at build time: what the builder offers for each calculator.

import { CALCULATOR_PAGES } from "armorlab:calculator-pages";
import type { Field, Tool } from "../../generated/types.ts";
import { valueText } from "../../widgets/article/words.ts";
import type { Option } from "../../widgets/shared/fields.ts";
import type { Param } from "../../widgets/shared/model.ts";
import { isFinePoint } from "../../widgets/shared/problems.ts";
import type { Session } from "../../widgets/shared/session.ts";

export interface AxisOffer {
  name: string;
  label: string;
  /** Whether it is listed first. */
  isUsual: boolean;
  /** A choice's values. */
  choices: Option[];
  /** For a long list, the few to start from as columns. */
  few?: string | undefined;
  /** For a number, the values to start from. An empty text stands for every level. */
  numbers?: string;
  /** For a number, whether it takes no decimals. */
  isWhole?: boolean;
}

export interface Offers {
  inputs: Option[];
  shows: Record<string, string>;
  axes: AxisOffer[];
}

/** Values that make a readable first table. */
const FIRST_NUMBERS: Record<string, string> = {
  damage: "5;10;20;40",
  height: "5;10;20;30;50",
  distance: "0..6",
  cover: "0;25;50;75",
  charge: "25;50;75;100",
  percent: "100;200;500;1000",
  durability: "100;500;1500",
  penalty: "0;1;3;7;15",
  armor: "200;400;800;1200;1600",
  level: "1;10;20;30;40;50;60",
};
const FIRST_COLUMNS: Record<string, string> = {
  victim: "zombie;creeper;spider;enderman;warden",
  threat: "zombie;skeleton_arrow;creeper;lava",
  weapon: "iron_sword;diamond_sword;netherite_sword;netherite_axe",
  item: "diamond_sword;diamond_pickaxe;diamond_chestplate;elytra",
  type: "player_attack;arrow;explosion;lava",
};
const SPREAD = [0.5, 1, 2, 4];

function firstNumbers({ name, isLevel, limit, value }: Field): string {
  if (isLevel) return "";
  const { min = 0, max = 0 } = limit ?? {};
  const listed = FIRST_NUMBERS[name]?.split(";").filter((number) => !(Number(number) > max));
  const spread = Number(value) > 1 ? SPREAD.map((factor) => Math.round(Number(value) * factor)) : [0, 1, 2, 4, 8];
  return (listed ?? [...new Set(spread.map((number) => Math.min(max, Math.max(Math.ceil(min), number))))]).join(";");
}

/** `fields` have the choices of every edition and item. */
export function offersOf(session: Session<Tool>, fields: Field[]): Offers {
  const { t } = session;
  const usual: string[] = CALCULATOR_PAGES[session.model.tool].offeredInputs;
  const label = (name: string): string => session.label(name as Param<Tool>);
  const axis = (field: Field): AxisOffer => ({
    name: field.name,
    label: label(field.name),
    isUsual: usual.includes(field.name),
    choices: field.kind === "choice" ? field.choices.map((id) => [id, valueText(t, field, id)]) : [],
    few: FIRST_COLUMNS[field.name.replace("rival-", "")],
    ...(field.kind === "number" && { numbers: firstNumbers(field), isWhole: field.limit?.whole ?? false }),
  });
  const shows = fields.find(({ name }) => name === "show")?.choices ?? [];
  return {
    inputs: usual.map((name) => [name, label(name)]),
    shows: Object.fromEntries(shows.map((id) => [id, t.name("show", id)])),
    axes: fields.filter(({ name, canBeAxis }) => canBeAxis && !isFinePoint(name)).map(axis),
  };
}
