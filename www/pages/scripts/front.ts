import { SITE_LANGUAGES } from "../../locales/languages.ts";
import { LANGUAGE, recall } from "./memory.ts";

const wanted = [new URLSearchParams(location.search).get("lang") ?? "", recall(LANGUAGE), ...navigator.languages];
const known = wanted
  .map((tag) => SITE_LANGUAGES.find((language) => language === tag.toLowerCase().split("-")[0]))
  .find(Boolean);
location.replace(`${known ?? "en"}/`);
