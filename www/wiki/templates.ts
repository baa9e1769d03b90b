// The templates, and the pages of the Lua module that they call. Wikitext cannot list the arguments that it was given.

import type { Tool } from "../generated/types.ts";
import { pickLanguage } from "../locales/languages.ts";
import type { WikiPage } from "./import-file.ts";

/** MediaWiki's codes that are not our languages' tags in lower case, but that one of them serves. */
const OTHER_CODES = ["de-at", "de-ch", "de-formal", "es-419", "es-formal", "pt", "zh", "zh-hans", "zh-hant", "zh-hk"];

/** Without `safesubst`, substituting the template would leave a call of the module that has none of its arguments. */
export function templatePage(tool: Tool): WikiPage {
  const name = `Armorlab ${tool}`;
  const call = `{{safesubst:#invoke:Armorlab|embed|${tool}}}`;
  return {
    title: `Template:${name}`,
    text: `<includeonly>${call}</includeonly><noinclude>{{${name}/doc}}</noinclude>`,
  };
}

/** `notLoaded` is, by language, what a template with no fallback says wherever the calculator does not run. */
export function modulePages(luaModule: string, notLoaded: Record<string, string>): WikiPage[] {
  const languages = Object.keys(notLoaded);
  const codes = [...languages.map((language) => language.toLowerCase()), ...OTHER_CODES];
  const texts = codes.map((code) => `  ["${code}"] = ${JSON.stringify(notLoaded[pickLanguage(code, languages)])},\n`);
  return [
    { title: "Module:Armorlab/not loaded", text: `return {\n${texts.join("")}}` },
    { title: "Module:Armorlab", text: luaModule },
  ];
}
