// Which calculator a template's name calls, if any.

import prefixes from "./template-prefixes.json";

const NAMESPACES = new Set(prefixes.namespaces);
const MODIFIERS = new Set(prefixes.modifiers);
/** How a template's own source writes `safesubst:` so that saving it substitutes nothing. */
const SAFESUBST_WRAPPING = /<\/?includeonly>|<noinclude ?\/>|\{\{\{ ?\||\}\}\}/gi;
/** `Armorlab fallback` and `Armorlab view` are the kit's own, and a subpage is no calculator. */
const TITLE = /^[Aa]rmorlab (?!(?:fallback|view)$)([\w-]+)$/;

/** With a namespace other than Template, or with a colon alone before it, the name is another page's. */
export function toolCalled(name: string): string | undefined {
  if (!name.includes("rmorlab")) return undefined;
  const parts = name
    .replace(/[\u200e\u200f\u202a-\u202e]/g, "")
    .replace(/[\s_]+/g, " ")
    .replace(SAFESUBST_WRAPPING, "")
    .split(":")
    .map((part) => part.trim());
  const tool = parts.pop()?.match(TITLE)?.[1];
  const before = parts.map((part) => part.toLowerCase());
  if (NAMESPACES.has(before.at(-1) ?? "")) before.splice(before.at(-2) === "" ? -2 : -1);
  return before.every((prefix) => MODIFIERS.has(prefix)) ? tool : undefined;
}
