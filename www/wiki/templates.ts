// The templates. They need no extension: a page picks between texts by the name of the parameter that it reads.

import type { Tool } from "../generated/types.ts";
import { pickLanguage } from "../locales/languages.ts";
import type { WikiPage } from "./import-file.ts";

/** MediaWiki's codes that are not our languages' tags in lower case, but that one of them serves. */
const OTHER_CODES = ["de-at", "de-ch", "de-formal", "es-419", "es-formal", "pt", "zh", "zh-hans", "zh-hant", "zh-hk"];
/** Its name is `view inline` for an inline figure. */
const BY_VIEW = "view {{lc:{{{view|}}}}}";

/**
 * Values go in hidden children, as plain text: in an attribute, a quote or a bracket would end the markup. An unset one
 * reads `_`, which is empty, so that a hundred figures in an article stay light.
 */
function markup(tool: Tool, names: string[]): string {
  const child = (name: string): string =>
    `{{{_{{{${name}|}}}|<span data-param="${name}">{{#tag:nowiki|{{{${name}|}}}}}</span>}}}`;
  const tag = "{{{view inline|div}}}";
  const params = `<${tag} class="armorlab-params navigation-not-searchable" style="display:none">${names.map(child).join("")}</${tag}>`;
  return `<includeonly><${tag} class="armorlab" data-tool="${tool}">${params}{{{fallback|}}}</${tag}></includeonly>`;
}

export function templatePages(tool: Tool, names: string[]): WikiPage[] {
  const name = `Armorlab ${tool}`;
  const passed = names.map((own) => `|${own}={{{${own}|}}}`).join("");
  const fallback = `{{{fallback|{{Armorlab fallback|${BY_VIEW}=?}}}}}`;
  return [
    { title: `Template:${name}/markup`, text: markup(tool, names) },
    {
      title: `Template:${name}`,
      text: `<includeonly>{{${name}/markup|_=|${BY_VIEW}=span${passed}|fallback=${fallback}}}</includeonly><noinclude>{{${name}/doc}}</noinclude>`,
    },
  ];
}

/** `notLoaded` is, by language, what a template with no fallback says wherever the calculator does not run. */
export function fallbackPages(notLoaded: Record<string, string>): WikiPage[] {
  const languages = Object.keys(notLoaded);
  const codes = [...languages.map((language) => language.toLowerCase()), ...OTHER_CODES];
  const texts = codes.map((code) => `|${code}=${notLoaded[pickLanguage(code, languages)]}\n`);
  return [
    { title: "Template:Armorlab fallback", text: `{{{view inline|{{Armorlab fallback/pick\n${texts.join("")}}}}}}` },
    { title: "Template:Armorlab fallback/pick", text: "{{{ {{PAGELANGUAGE}} |{{{en|}}}}}}" },
  ];
}
