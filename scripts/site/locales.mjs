import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { WWW } from "./paths.mjs";

const FOLDER = join(WWW, "locales");

/**
 * The files that each bundle of texts is made of.
 * @type {Record<string, string[]>}
 */
const BUNDLES = {
  armor: ["common", "minecraft", "enchantments", "combat", "armor"],
  durability: ["common", "minecraft", "items", "durability"],
  anvil: ["common", "minecraft", "items", "enchantments", "anvil"],
  fight: ["common", "minecraft", "enchantments", "combat", "fight"],
  tooltip: ["common", "tooltip"],
  wiki: ["wiki"],
  kit: ["kit"],
  site: ["common", "site", "embed"],
};

/**
 * The languages that have every file of a bundle.
 * @type {(bundle: string) => string[]}
 */
export function languagesOf(bundle) {
  return readdirSync(FOLDER).filter((language) =>
    BUNDLES[bundle]?.every((file) => existsSync(join(FOLDER, language, `${file}.json`))),
  );
}

/** @type {(bundle: string, language: string) => import("../../www/locales/translator.ts").Messages} */
export function messagesOf(bundle, language) {
  const files = (BUNDLES[bundle] ?? []).map((file) =>
    JSON.parse(readFileSync(join(FOLDER, language, `${file}.json`), "utf8")),
  );
  /** @type {Record<string, Record<string, string>>} */
  const names = {};
  // A group's names may be spread over several files.
  for (const [group, own] of files.flatMap((file) => Object.entries(file.names)))
    names[group] = { ...names[group], .../** @type {object} */ (own) };
  return { text: Object.assign({}, ...files.map((file) => file.text)), names };
}
