// The templates. They need no extension: a page picks between texts by the name of the parameter that it reads.

import type { Tool } from "../generated/types.ts";
import { pickLanguage } from "../locales/languages.ts";
import type { WikiPage } from "./import-file.ts";

/** MediaWiki's codes that are not our languages' tags in lower case, but that one of them serves. */
const OTHER_CODES = ["de-at", "de-ch", "de-formal", "es-419", "es-formal", "pt", "zh", "zh-hans", "zh-hant", "zh-hk"];
/** Its name is `view inline` for an inline figure. */
const BY_VIEW = "view {{lc:{{{view|}}}}}";

/** An unset parameter reads `_`, which is empty, so that a hundred figures in an article stay light. */
function ifGiven(name: string, text: string): string {
  return `{{{_{{{${name}|}}}|${text}}}}`;
}

/** As plain text: in an attribute, a quote or a bracket would end the markup. */
function hiddenChildren(tag: string, names: string[]): string {
  const child = (name: string): string =>
    ifGiven(name, `<span data-param="${name}">{{#tag:nowiki|{{{${name}|}}}}}</span>`);
  return `<${tag} class="armorlab-params navigation-not-searchable" style="display:none">${names.map(child).join("")}</${tag}>`;
}

function block(tool: Tool, names: string[]): string {
  return `<div class="armorlab" data-tool="${tool}">${hiddenChildren("div", names)}{{{fallback|}}}</div>`;
}

/** Headings and sortable tables read hidden text too, so a figure's values go in a query. That cannot hold `site`. */
function inline(tool: Tool, names: string[]): string {
  const query = names.map((name) => ifGiven(name, `${name}={{urlencode:{{{${name}|}}}}}&amp;`)).join("");
  const site = ifGiven("site", hiddenChildren("span", ["site"]));
  return `<span class="armorlab" data-tool="${tool}" data-query="${query}">${site}{{{fallback|}}}</span>`;
}

export function templatePages(tool: Tool, names: string[]): WikiPage[] {
  const name = `Armorlab ${tool}`;
  const passed = names.map((param) => `|${param}={{{${param}|}}}`).join("");
  const fallback = `{{{fallback|{{Armorlab fallback|${BY_VIEW}=?}}}}}`;
  const call = `{{${name}/{{Armorlab view|${BY_VIEW}=inline}}|_=${passed}|fallback=${fallback}}}`;
  return [
    { title: `Template:${name}/block`, text: `<includeonly>${block(tool, names)}</includeonly>` },
    { title: `Template:${name}/inline`, text: `<includeonly>${inline(tool, names)}</includeonly>` },
    { title: `Template:${name}`, text: `<includeonly>${call}</includeonly><noinclude>{{${name}/doc}}</noinclude>` },
  ];
}

/** `notLoaded` is, by language, what a template with no fallback says wherever the calculator does not run. */
export function sharedPages(notLoaded: Record<string, string>): WikiPage[] {
  const languages = Object.keys(notLoaded);
  const codes = [...languages.map((language) => language.toLowerCase()), ...OTHER_CODES];
  const texts = codes.map((code) => `|${code}=${notLoaded[pickLanguage(code, languages)]}\n`);
  return [
    { title: "Template:Armorlab view", text: "{{{view inline|block}}}" },
    { title: "Template:Armorlab fallback", text: `{{{view inline|{{Armorlab fallback/pick\n${texts.join("")}}}}}}` },
    { title: "Template:Armorlab fallback/pick", text: "{{{ {{PAGELANGUAGE}} |{{{en|}}}}}}" },
  ];
}
