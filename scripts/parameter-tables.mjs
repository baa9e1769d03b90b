// Writes docs/parameter-reference.md. Its words are those of parameter-descriptions.md, and its values, limits and
// defaults are those that a built site's parser reports.
//
//     node scripts/parameter-tables.mjs [SITE]    SITE is dist/ by default

import { readFileSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { OUT, ROOT } from "./site/paths.mjs";

/** @typedef {import("../www/generated/types.ts").Field} Field */

export const SOURCE = "scripts/parameter-descriptions.md";
export const PAGE = "docs/parameter-reference.md";
export const COMMAND = "node scripts/parameter-tables.mjs";

/** A description in the source. Each run of them becomes a table. */
const ROW = /^- `(\S+)`: (\S.*)$/gm;
const TABLE = /(^- `\S+`: \S.*\n)+/gm;
/** The parameters that decide which choices others have. */
const DECIDING = ["edition", "item", "question", "weapon", "rival-weapon"];
/** More would crowd a cell, so they go to the end of the page. */
const MOST_CHOICES = 11;
const COMMON = "Every calculator";

/** @type {(ids: string[]) => string} */
const listed = (ids) => ids.map((id) => `\`${id}\``).join(", ");
/** @type {(number: number | string) => string} */
const figure = (number) => Number(number).toLocaleString("en", { maximumFractionDigits: 4 });

/**
 * Each calculator's parameters, with every choice that they have in some state.
 * @type {(site: string) => Promise<Map<string, Field[]>>}
 */
export async function readParameters(site) {
  const core = await import(pathToFileURL(join(site, "lib/core.js")).href);
  await core.default();
  const kit = readFileSync(join(site, "wiki/armorlab-kit.xml"), "utf8");
  const calculators = new Map();
  for (const [, tool] of kit.matchAll(/<title>Template:Armorlab (\w+)</g)) {
    // An inline view takes the defaults, where an empty query would take the worked example.
    /** @type {(query: string) => Field[]} */
    const read = (query) => core.readLink({ tool, query: `view=inline&${query}` }).fields;
    const fields = read("");
    const deciding = fields.filter(({ name }) => DECIDING.includes(name));
    const variants = deciding.flatMap(({ name, choices }) => choices.flatMap((id) => read(`${name}=${id}`)));
    for (const field of fields) {
      const others = variants.filter(({ name }) => name === field.name);
      field.choices = [...new Set([field, ...others].flatMap(({ choices }) => choices))];
    }
    calculators.set(tool, fields);
  }
  return calculators;
}

/** @type {(field: Field) => string} */
function valuesOf({ kind, limit, choices }) {
  if (kind === "flag") return "Flag";
  if (kind === "choice") return listed(choices);
  if (!limit) return "Text";
  if (kind === "number") return `${figure(limit.min)} to ${figure(limit.max)}${limit.whole ? ", whole" : ""}`;
  return limit.max === 1 ? "One entry" : `Up to ${figure(limit.max)} entries`;
}

/** @type {(field: Field) => string} */
const defaultOf = (field) =>
  field.default && (field.kind === "number" ? figure(field.default) : listed([field.default]));

/** @type {(one: Field, other?: Field) => boolean} */
const areAlike = (one, other) => !!other && valuesOf(one) === valuesOf(other) && defaultOf(one) === defaultOf(other);

/**
 * Gives each parameter the row that describes it: its own, or else its family's. A family's key has words in capitals.
 * @type {(fields: Field[], keys: string[], enchantments: string[]) => {field: Field, key: string, words: object}[]}
 */
function placeInRows(fields, keys, enchantments) {
  /** @type {Record<string, string>} */
  const patterns = { SLOT: "head|chest|legs|feet", ENCHANTMENT: enchantments.join("|"), N: "\\d+" };
  /** @type {(field: Field) => {field: Field, key: string, words: object}} */
  function place(field) {
    if (keys.includes(field.name)) return { field, key: field.name, words: {} };
    for (const key of keys) {
      const pattern = key.replace(/[A-Z]+/g, (word) => `(?<${word}>${patterns[word] ?? ".+"})`);
      const words = field.name.match(`^${pattern}$`)?.groups;
      if (words && !words.NAME) return { field, key, words };
      // NAME is another parameter, whose values and default it must share.
      const model = fields.find(({ name }) => name === words?.NAME);
      if (model && areAlike(field, model)) return { field, key, words: { NAME: place(model).key } };
    }
    return { field, key: "", words: {} };
  }
  return fields.map(place);
}

/**
 * The page. It throws if the source and the parser do not name the same parameters.
 * @type {(source: string, calculators: Map<string, Field[]>) => string}
 */
export function referencePage(source, calculators) {
  const [opening, ...sections] = source.replace(/^<!--.*?-->\n+/s, "").split(/^(?=## )/m);
  /** @type {(title: string) => string[]} */
  const keysOf = (title) => {
    const section = sections.find((text) => text.toLowerCase().startsWith(`## ${title.toLowerCase()}\n`)) ?? "";
    return [...section.matchAll(ROW)].map(([, key = ""]) => key);
  };
  const all = [...calculators.values()].flat();
  const enchantments = all.flatMap(({ name, choices }) => (name === "enchantment" ? choices : []));
  const names = enchantments.map((id) => id.replaceAll("_", "-"));
  const rows = [...calculators].flatMap(([tool, fields]) =>
    placeInRows(fields, [...keysOf(COMMON), ...keysOf(tool)], names).map((row) => ({ tool, ...row })),
  );
  const faults = rows.filter(({ key }) => !key).map(({ tool, field }) => `${tool}: ${field.name} has no description`);
  /** @type {Map<string, string>} Each long list of choices, and its heading. */
  const lists = new Map();

  /** @type {(title: string, key: string, about: string) => {line: string, notes: string[]}} */
  function draw(title, key, about) {
    const members = rows.filter((row) => row.key === key && (title === COMMON || row.tool === title.toLowerCase()));
    const field = members[0]?.field;
    if (!field) {
      faults.push(`${title.toLowerCase()}: ${key} is described, but is no parameter`);
      return { line: "", notes: [] };
    }
    const words = members.flatMap((member) => Object.entries(member.words));
    const notes = [...new Set(words.map(([word]) => word))].map((word) => {
      const ids = new Set(words.filter(([other]) => other === word).map(([, id]) => id));
      return `\`${word}\` is one of ${listed([...ids])}.`;
    });
    if (key.includes("NAME")) return { line: `| \`${key}\` | ${about} | As \`NAME\` | As \`NAME\` |`, notes };
    const odd = members.find((member) => !areAlike(field, member.field));
    if (odd)
      faults.push(`${odd.tool}: ${odd.field.name} is unlike the rest of ${key}, so it needs its own description`);
    let values = valuesOf(field);
    if (field.kind === "choice" && field.choices.length > MOST_CHOICES) {
      const heading = lists.get(values) ?? `${title}: \`${key}\``;
      lists.set(values, heading);
      values = `[One of ${field.choices.length}](#${heading.toLowerCase().replace(/[:`]/g, "").replace(" ", "-")})`;
    }
    return { line: `| \`${key}\` | ${about} | ${values} | ${defaultOf(field)} |`, notes };
  }

  const filled = sections.map((section) =>
    section.replace(TABLE, (table) => {
      const title = section.slice("## ".length, section.indexOf("\n"));
      const drawn = [...table.matchAll(ROW)].map(([, key = "", about = ""]) => draw(title, key, about));
      const lines = [
        "| Name | Meaning | Values | Default |",
        "| --- | --- | --- | --- |",
        ...drawn.map((row) => row.line),
      ];
      return `${[lines.join("\n"), ...new Set(drawn.flatMap((row) => row.notes))].join("\n\n")}\n`;
    }),
  );
  if (faults.length) throw new Error(`Correct ${SOURCE}, and then run \`${COMMAND}\`.\n${faults.join("\n")}`);
  const longLists = [...lists].map(([values, heading]) => `\n### ${heading}\n\n${values}\n`);
  return [
    `<!-- Do not edit: \`${COMMAND}\` writes this from ${SOURCE}. -->\n\n`,
    opening,
    ...filled,
    ...longLists,
  ].join("");
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  try {
    const calculators = await readParameters(resolve(process.argv[2] ?? OUT));
    writeFileSync(join(ROOT, PAGE), referencePage(readFileSync(join(ROOT, SOURCE), "utf8"), calculators));
  } catch (error) {
    console.error(error instanceof Error ? error.message : error);
    process.exitCode = 1;
  }
}
