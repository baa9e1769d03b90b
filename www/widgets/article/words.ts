// Figures, and the values that shape them, in words.

import type { Field, Figure, Reason, Sheet, Tool } from "../../generated/types.ts";
import type { Translator } from "../../locales/translator.ts";
import type { Param } from "../shared/model.ts";
import type { Session } from "../shared/session.ts";
import { ALL_DECIMALS, BOUND_MARKS } from "../shared/words.ts";

export const NO_FIGURE = "–";
/** Of a parameter whose default follows an axis. */
const MOST_VALUES = 3;
/** The groups that the entries of a list are named in. */
const LISTED = ["item", "enchantment", "threat", "consumable"];

/** Both ends, the first with its mark. */
export function figureEnds(t: Translator, show: string, { ends, bound, decimals, edge }: Figure): [string, string] {
  const text = (value: number | null): string => {
    if (value === null) return "∞";
    if (show === "reduction" || show.startsWith("chance")) return t.percent(value, decimals);
    return decimals < 2 ? t.number(value, decimals) : t.apart(value, edge);
  };
  return [BOUND_MARKS[bound] + text(ends[0]), text(ends[1])];
}

export function figureText(t: Translator, show: string, figure: Figure | null): string {
  if (!figure) return NO_FIGURE;
  const [least, most] = figureEnds(t, show, figure);
  return least === BOUND_MARKS[figure.bound] + most ? least : `${least}–${most}`;
}

/** A list as links hold it, such as `enchanted_book,looting:2;diamond_sword,damage:9`. */
function listText(t: Translator, list: string, ownGroup: string): string {
  const detail = (text: string): string => {
    const [id = "", count] = text.split(":");
    const group = [ownGroup, ...LISTED].find((listed) => t.names[listed]?.[id]);
    if (!group) return t.text(`listed.${id}` as "listed.damage", { count: Number(count) });
    const name = t.name(group, id);
    if (!count) return name;
    return group === "enchantment" ? `${name} ${t.level(Number(count))}` : `${t.number(Number(count))} × ${name}`;
  };
  const entry = (text: string): string => {
    const [first, ...details] = text.split(",").map(detail);
    return details.length > 0 ? `${first} (${details.join(", ")})` : `${first}`;
  };
  return list.split(";").map(entry).join(", ");
}

export function valueText(t: Translator, { kind, group, isLevel }: Field, value: string): string {
  switch (kind) {
    case "choice":
      return value.includes(",") ? listText(t, value, group) : t.name(group, value);
    case "flag":
      return t.text(value === "true" ? "yes" : "no");
    case "number":
      return isLevel ? t.level(Number(value)) : t.number(Number(value), ALL_DECIMALS);
    case "text":
      return listText(t, value, group);
  }
}

export function inputsInWords<T extends Tool>(
  session: Session<T>,
  { inputs }: Sheet,
): [label: string, value: string][] {
  return [...new Set(inputs.map(([name]) => name as Param<T>))].map((name) => {
    const values = inputs.filter(([inputName]) => inputName === name).map(([, value]) => value);
    const texts = values.slice(0, MOST_VALUES).map((value) => valueText(session.t, session.field(name), value));
    return [session.label(name), texts.join(" / ") + (values.length > MOST_VALUES ? " / …" : "")];
  });
}

export function inputsLine<T extends Tool>(session: Session<T>, sheet: Sheet): string {
  return inputsInWords(session, sheet)
    .map(([label, value]) => `${label}: ${value}`)
    .join(" · ");
}

export function showName<T extends Tool>(session: Session<T>): string {
  return session.t.name("show", session.value("show"));
}

export function noteText(t: Translator, note: string): string {
  return t.text(`note.${note}` as "note.maximum");
}

export function reasonText(t: Translator, { group, id, culprits }: Reason): string {
  const names = t.list(culprits.map((culprit) => t.name("enchantment", culprit)));
  return t.optional(`${group}.${id}`, { names }) ?? t.text("error.other");
}

/** Says what the mark of an estimate means, if some figure has it. */
export function estimateLegend(t: Translator, { cells }: Sheet): string {
  return cells.some(({ figure }) => figure?.bound === "about") ? t.text("legend.about") : "";
}
