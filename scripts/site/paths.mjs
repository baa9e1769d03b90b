import { createHash } from "node:crypto";
import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";

export const ROOT = fileURLToPath(new URL("../../", import.meta.url));
export const WWW = join(ROOT, "www");
export const GENERATED = join(WWW, "generated");
export const OUT = process.env.ARMORLAB_OUT ?? join(ROOT, "dist");

/** @type {(path: string, content: string | Uint8Array) => void} */
export function write(path, content) {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, content);
}

/** @type {(content: string | Uint8Array) => string} */
export const hashOf = (content) => createHash("sha256").update(content).digest("hex").slice(0, 8);

/**
 * Writes a file to lib/ under a name that changes with its content, so that a cache never mixes two releases.
 * @type {(stem: string, extension: string, content: string | Uint8Array) => string}
 */
export function writeHashed(stem, extension, content) {
  const name = `${stem}-${hashOf(content)}.${extension}`;
  write(join(OUT, "lib", name), content);
  return name;
}

/**
 * Where the site will be served, if the build is told.
 * @type {() => string | undefined}
 */
export function publicAddress() {
  const given = process.env.ARMORLAB_SITE;
  if (!given) return undefined;
  if (!/^https?:\/\/[^?#]+$/i.test(given) || !URL.canParse(given))
    throw new Error(`The site's address must start with https:// or http://, and have no ? or #. It is: ${given}`);
  return new URL(given).href.replace(/\/?$/, "/");
}
