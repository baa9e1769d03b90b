import { SITE_LANGUAGES } from "armorlab:languages";
import type { Params } from "../../loader/attributes.ts";
import { pickLanguage } from "../../locales/languages.ts";

export const OF_THE_VIEW = ["view", "inputs", "show", "rows", "columns"];

export function writeQuery(params: Params): string {
  return String(new URLSearchParams(params)).replace(/%(2C|3A)/g, decodeURIComponent);
}

/** The address of one of a site's pages with a widget's state, less the parameters of its view. */
export function pageAddress(site: string, language: string, page: string, params: Params): string {
  const state = Object.fromEntries(Object.entries(params).filter(([name]) => !OF_THE_VIEW.includes(name)));
  const folder = pickLanguage(language, SITE_LANGUAGES);
  return `${site}${folder}/${page}/?${writeQuery({ ...state, ...(folder !== language && { lang: language }) })}`;
}
