import { readdirSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { OUT, ROOT, write } from "./paths.mjs";

/** @type {(folder: string) => string} */
function licencesIn(folder) {
  const names = readdirSync(join(ROOT, folder)).filter((name) => /^licen[cs]e/i.test(name));
  if (names.length === 0) throw new Error(`${folder} has no licence`);
  return names.map((name) => readFileSync(join(ROOT, folder, name), "utf8")).join("\n\n");
}

/**
 * Writes our licences, and those of the packages that some scripts include.
 * @type {(file: string, packages: string[]) => void}
 */
export function writeLicences(file, packages) {
  const included = packages.map((folder) => `The scripts include ${basename(folder)}:\n\n${licencesIn(folder)}`);
  write(join(OUT, file), ["Armorlab is MIT OR Apache-2.0.", licencesIn("."), ...included].join("\n\n"));
}
