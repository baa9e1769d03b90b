// What an author must know of a figure that does show: the values that it leaves out, and those that it may have misread.

import type { Axis, Field, Tool } from "../../generated/types.ts";
import type { FieldOf, Param } from "../shared/model.ts";
import type { Session } from "../shared/session.ts";
import { unmistakable, whyAside } from "../shared/words.ts";
import { valueText } from "./words.ts";

/** It follows a figure or a caption, and starts the lines that explain it. */
export const UNHEEDED_MARK = "*";
const LONGEST_TEXT = 60;

function labelled<T extends Tool>(session: Session<T>, field: Field, value: string): string {
  // Free text, and lists of what the edition may lack, have no words of their own.
  const text = field.kind === "text" ? value.slice(0, LONGEST_TEXT) : valueText(session.t, field, value);
  return `${session.label(field.name as Param<T>)}${field.isLevel ? "" : ":"} ${text}`.trim();
}

function whyUnheeded<T extends Tool>(session: Session<T>, field: Field): string {
  const { t } = session;
  if (!field.setAsideBy) return t.text(field.lacking.length > 0 ? "lacks" : "otherAnswer");
  // The first slot stands for all four.
  if (field.setAsideBy.endsWith("head")) return whyAside(session, field as FieldOf<T>);
  const cause = session.field(field.setAsideBy as Param<T>);
  const isPlain = cause.group === "view" || !cause.value;
  return t.text("aside", { cause: isPlain ? `${cause.name}=${cause.value}` : labelled(session, cause, cause.value) });
}

export function unheededLines<T extends Tool>(session: Session<T>, fields: Field[]): string[] {
  return fields.map((field) => {
    const value = labelled(session, field, field.lacking.join(";") || (field.linked ?? ""));
    return `${session.t.text("notCounted", { fields: value })} ${whyUnheeded(session, field)}`;
  });
}

export function doubtLines<T extends Tool>({ t, fields }: Session<T>, axes: Axis[] = []): string[] {
  const line = (name: string, text: string, value: string): string =>
    `${name}=${text.slice(0, LONGEST_TEXT)}: ${t.text("readAs", { value: unmistakable(t, value) })}`;
  return [
    ...fields.filter(({ ambiguous }) => ambiguous).map(({ name, text, value }) => line(name, text, value)),
    ...axes.flatMap(({ field, doubts }) => doubts.map(([text, value]) => line(field.name, text, value))),
  ];
}
