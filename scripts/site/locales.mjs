// Each folder of www/locales is a language. Nothing else lists them.

import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { buildSettingsOf } from "./calculators.mjs";
import { WWW } from "./paths.mjs";
import { remembered } from "./remembered.mjs";

/** @typedef {import("../../www/locales/translator.ts").Messages} Messages */

const FOLDER = join(WWW, "locales");

/**
 * The files that each bundle of texts is made of. Any other bundle is a calculator's.
 * @type {Record<string, string[]>}
 */
const BUNDLES = {
  wiki: ["wiki"],
  "wiki-kit": ["wiki-kit"],
  loader: ["loader"],
  "my-kits": ["minecraft", "items", "enchantments", "steps", "my-kits"],
  site: ["common", "site", "embed"],
};
/** A variant has these only if it says so with files of its own, since they cost every visitor or admin something. */
const NOT_INHERITED = ["site", "wiki-kit", "loader"];
/** The crate has these languages' typed words already. */
const IN_THE_CRATE = ["en", "es"];

/** @type {(bundle: string) => string[]} */
const filesOf = (bundle) => BUNDLES[bundle] ?? buildSettingsOf(bundle).texts;

/** @type {(bundle: string) => boolean | undefined} */
const takesEnglishNames = (bundle) => !(bundle in BUNDLES) && buildSettingsOf(bundle).takesEnglishNames;

/** @type {(language: string, file: string) => string | undefined} */
const read = remembered((language, file) => {
  const path = join(FOLDER, language, file);
  return existsSync(path) ? readFileSync(path, "utf8").replace(/^\ufeff/, "") : undefined;
});

/** @type {(language: string, name: string) => any} */
function readJson(language, name) {
  try {
    return JSON.parse(read(language, `${name}.json`) ?? "null");
  } catch (error) {
    throw new Error(`www/locales/${language}/${name}.json: ${error}`);
  }
}

/** @type {(language: string) => { name: string, direction?: "rtl", base?: string }} */
function about(language) {
  const found = readJson(language, "language");
  if (!found?.name) throw new Error(`www/locales/${language}/language.json must give the language's name`);
  return found;
}

/**
 * A language after the one that it is a variant of, if any.
 * @type {(language: string) => string[]}
 */
const lineage = (language) => [about(language).base ?? [], language].flat();

/**
 * The languages that have every file of a bundle.
 * @type {(bundle: string) => string[]}
 */
export const languagesOf = remembered((bundle) => {
  const folders = readdirSync(FOLDER, { withFileTypes: true }).filter((entry) => entry.isDirectory());
  /** @type {(language: string, file: string) => boolean} */
  const has = (language, file) =>
    (NOT_INHERITED.includes(bundle) ? [language] : lineage(language)).some(
      (variant) => read(variant, `${file}.json`) !== undefined,
    );
  const missing = filesOf(bundle).find((file) => !has("en", file));
  if (missing) throw new Error(`www/locales/en/${missing}.json is missing. The texts of "${bundle}" need it`);
  return folders
    .map(({ name }) => name)
    .sort()
    .filter((language) => filesOf(bundle).every((file) => has(language, file)));
});

/** @type {(language: string) => Record<string, string>} */
function typedWords(language) {
  const text = lineage(language)
    .filter((variant) => !IN_THE_CRATE.includes(variant))
    .map((variant) => read(variant, "typed.txt") ?? "")
    .join("\n");
  return Object.fromEntries([...text.matchAll(/^(.+?)=(.+)/gm)].map(([, symbol, words]) => [symbol, words]));
}

/** @type {(name: string) => string} */
const letters = (name) => name.toLowerCase().replace(/[ _-]/g, "");

/** @type {(names: Messages["names"], english: Messages["names"]) => void} */
function addSynonyms(names, english) {
  for (const [group, groupNames] of Object.entries(names))
    for (const [id, name] of Object.entries(groupNames)) {
      const known = [id, ...name.split("|")].map(letters);
      const more = english[group]?.[id]?.split("|").filter((other) => !known.includes(letters(other))) ?? [];
      groupNames[id] = [name, ...more].join("|");
    }
}

/** @type {(bundle: string, language: string) => Messages} */
export const messagesOf = remembered((bundle, language) => {
  const files = filesOf(bundle).flatMap((file) =>
    lineage(language).flatMap((variant) => readJson(variant, file) ?? []),
  );
  /** @type {Messages["names"]} */
  const names = {};
  // A group's names may be spread over several files.
  for (const [group, groupNames] of files.flatMap((file) => Object.entries(file.names ?? {})))
    names[group] = { ...names[group], .../** @type {object} */ (groupNames) };
  if (takesEnglishNames(bundle) && !/^e[ns]\b/.test(language)) addSynonyms(names, messagesOf(bundle, "en").names);
  const { direction } = about(language);
  return {
    text: Object.assign({}, ...files.map((file) => file.text)),
    names: { ...names, typed: typedWords(language) },
    languages: Object.fromEntries(languagesOf(bundle).map((code) => [code, about(code).name])),
    ...(direction && { direction }),
  };
});

/** @type {(name: string, language: string) => string} */
export function guideOf(name, language) {
  const text = read(language, `guides/${name}.md`);
  if (text === undefined) throw new Error(`www/locales/${language}/guides/${name}.md is missing`);
  return text;
}
