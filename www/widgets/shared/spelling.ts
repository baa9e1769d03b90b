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

function meantBy<T extends Tool>({ fields, t }: Session<T>, unknown: UnknownName): string {
  const plain = (text: string): string => text.toLowerCase().replace(/[\s_]+/g, "-");
  const nearest = (name: string): string =>
    closest(plain(name.slice(0, LONGEST_NAME)), [...fields.map((field) => field.name), ...OF_THE_LOADER]);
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
