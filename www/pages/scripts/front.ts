import { MINECRAFT_LANGUAGES, SITE_LANGUAGES } from "armorlab:languages";
import { pickLanguage } from "../../locales/languages.ts";
import { LANGUAGE, recall, remember, WIDGET_LANGUAGE } from "./memory.ts";

const wanted = [new URLSearchParams(location.search).get("lang") ?? "", recall(LANGUAGE), ...navigator.languages];
const base = (tag: string): string | undefined => tag.toLowerCase().split("-")[0];
const pageFor = (tag: string): string | undefined =>
  SITE_LANGUAGES.find((language) => language === tag) ??
  SITE_LANGUAGES.find((language) => base(language) === base(tag));
// The calculators speak more languages than the pages do.
const spoken = wanted
  .map((tag) => [tag, pickLanguage(tag, MINECRAFT_LANGUAGES)] as const)
  .find(([tag, language]) => base(tag) === base(language))?.[1];
if (spoken && !SITE_LANGUAGES.includes(spoken)) remember(WIDGET_LANGUAGE, spoken);
location.replace(`${wanted.map(pageFor).find(Boolean) ?? "en"}/`);
