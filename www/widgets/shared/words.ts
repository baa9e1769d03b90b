// Values in words, for wherever a value counts and has no control.

import type { Bound, Tool } from "../../generated/types.ts";
import type { Translator } from "../../locales/translator.ts";
import type { FieldOf, Param } from "./model.ts";
import type { Session } from "./session.ts";

/** As many as the parser keeps. */
export const ALL_DECIMALS = 15;

export const BOUND_MARKS: Record<Bound, string> = {
  exact: "",
  about: "≈\u00a0",
  at_least: "≥\u00a0",
  at_most: "≤\u00a0",
};

/** Whether it is a flag that would be on if nothing were said. */
export function isTurnedOff<T extends Tool>(field: FieldOf<T>): boolean {
  return field.default === "true" && field.value === "false";
}

/** Whether it counts, and is a flag that is on or is not at its default. */
export function isWorthSaying<T extends Tool>(field: FieldOf<T>): boolean {
  return !field.setAsideBy && (field.value !== field.default || field.value === "true");
}

export function describeValue<T extends Tool>(session: Session<T>, field: FieldOf<T>, value = field.value): string {
  const { t } = session;
  if (field.kind === "choice") return t.name(field.group, value);
  const label = session.label(field.name);
  const isOff = value === field.value ? isTurnedOff(field) : value === "false";
  if (field.kind !== "number") return isOff ? `${label}: ${t.text("no")}` : label;
  return field.isLevel ? `${label} ${t.level(Number(value))}` : `${label}: ${t.number(Number(value), ALL_DECIMALS)}`;
}

/** Those of some parameters that are worth saying. */
export function describeSettings<T extends Tool>(session: Session<T>, names: readonly Param<T>[]): string[] {
  const fields = names.map((name) => session.field(name));
  return fields.filter(isWorthSaying).map((field) => describeValue(session, field));
}

/** Why a value does not count, or an empty text if it does. */
export function whyAside<T extends Tool>(session: Session<T>, field: FieldOf<T>): string {
  if (!field.setAsideBy) return "";
  const reason = session.model.whyAside?.(session.t, field, (name) => session.value(name));
  return reason ?? session.t.text("aside", { cause: describeValue(session, session.field(field.setAsideBy)) });
}

/** A number, or a list of them, with no groups that could be taken for decimals. */
export function unmistakable(t: Translator, value: string): string {
  return value
    .split(";")
    .map((number) => t.editable(String(Number(number))))
    .join("; ");
}
