// Asks a calculator which of a set-up's parameters a snippet needs.

import { code } from "armorlab:parts";
import type { Tool } from "../../generated/types.ts";
import type { Params } from "../../loader/attributes.ts";
import { writeQuery } from "../../widgets/shared/links.ts";

export type Trimmer = (query: string) => Params;

/** One of the calculator's widgets must be ready. */
export async function loadTrimmer(tool: Tool): Promise<Trimmer> {
  const [{ calculator }] = await code[tool]();
  const trim = await (await calculator.article()).snippetTrimmer();
  // The page asks again at each drawing, and a large table takes a while.
  const known = new Map<string, Params>();
  return (query) => {
    const { lang, ...params } = Object.fromEntries(new URLSearchParams(query));
    const trimmed = known.get(query) ?? { ...trim(params), ...(lang && { lang }) };
    known.set(query, trimmed).set(writeQuery(trimmed), trimmed);
    return trimmed;
  };
}
