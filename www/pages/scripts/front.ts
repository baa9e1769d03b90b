import { SITE_LANGUAGES } from "armorlab:languages";
import { LANGUAGE, recall } from "./memory.ts";

const wanted = [new URLSearchParams(location.search).get("lang") ?? "", recall(LANGUAGE), ...navigator.languages];
const base = (tag: string): string | undefined => tag.toLowerCase().split("-")[0];
const pageFor = (tag: string): string | undefined =>
  SITE_LANGUAGES.find((language) => language === tag) ??
  SITE_LANGUAGES.find((language) => base(language) === base(tag));
location.replace(`${wanted.map(pageFor).find(Boolean) ?? "en"}/`);
