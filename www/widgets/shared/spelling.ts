// What an author may have meant by a name that no parameter has.

import { closest } from "fastest-levenshtein";
import type { Tool, UnknownName } from "../../generated/types.ts";
import type { Session } from "./session.ts";

/** A wiki's template has these beside its calculator's. */
const OF_THE_LOADER = ["lang", "site", "fallback"];
/** No name is longer, and comparing a pasted paragraph would be slow. */
const LONGEST_NAME = 40;

/** A template gives a bare word under its number, and an element or a link as a name with no text. */
function bareWord({ error, text }: UnknownName): string | undefined {
  return /^\d+$/.test(error.field) ? text : text ? undefined : error.field;
}

/** As its author wrote it. */
export function writtenAs(unknown: UnknownName): string {
  return bareWord(unknown) ?? `${unknown.error.field}=${unknown.text}`;
}

function plain(text: string): string {
  return text.toLowerCase().replace(/[\s_]+/g, "-");
}

/** An author may have written the label that the calculator shows, in its language. */
export function nearestName<T extends Tool>(session: Session<T>, written: string, others: string[] = []): string {
  const names = session.fields.map(({ name }) => name);
  const spellings = [...names, ...others, ...names.map((name) => plain(session.label(name)))];
  const nearest = closest(plain(written.slice(0, LONGEST_NAME)), spellings);
  return [...names, ...others, ...names][spellings.indexOf(nearest)] ?? "";
}

function meantBy<T extends Tool>(session: Session<T>, unknown: UnknownName): string {
  const { fields, t } = session;
  const nearest = (name: string): string => nearestName(session, name, OF_THE_LOADER);
  const word = bareWord(unknown);
  if (word === undefined) return nearest(unknown.error.field);
  for (const { name, group, choices } of fields) {
    const namesOf = (id: string): string[] => [id, ...(t.names[group]?.[id]?.split("|") ?? [])].map(plain);
    const id = choices.find((choice) => namesOf(choice).includes(plain(word)));
    if (id) return `${name}=${id}`;
  }
  const [, written = word, value] = word.match(/^(.+?)\s*[:\s]\s*(.+)$/) ?? [];
  const name = nearest(written);
  const isFlag = fields.some((field) => field.name === name && field.kind === "flag");
  return `${name}=${value?.slice(0, LONGEST_NAME) ?? (isFlag ? "true" : "…")}`;
}

export function describeUnknown<T extends Tool>(session: Session<T>, unknown: UnknownName): string {
  return session.t.text("unknownName", { name: meantBy(session, unknown) });
}
