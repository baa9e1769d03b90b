// bin/armorlab.mjs: the package's command.

import { parseArgs } from "node:util";
import { FORMATS, type Format } from "./embed.ts";
import { readWithinLimit, replaceFile } from "./files.ts";
import { type Refreshed, refresh } from "./refresh.ts";
import { savedText } from "./saved-text.ts";

const USAGE = `Usage: armorlab fallbacks [--check] [--lang TAG] [--format FORMAT] FILE...

Rewrites each Armorlab fallback in the files with today's figures, and changes nothing else.

  --check          Only report the fallbacks that are stale
  --lang TAG       The language of widgets that name none, such as es. By default English
  --format FORMAT  wikitext, markdown or html. By default .md and .mdx files are Markdown,
                   .html files are HTML, and all others are wikitext

Exit code: 0 if all is well, 1 for a bad widget or, with --check, a stale one, 2 if it could not run.`;
const [WELL, FOUND, FAILED] = [0, 1, 2];
/** A longer fallback is a sentence or a table, which a report does not quote. */
const LONGEST_QUOTE = 40;

interface Options {
  check?: boolean | undefined;
  lang?: string | undefined;
  format?: Format | undefined;
}

function formatOf(path: string): Format {
  return /\.(mdx?|markdown)$/i.test(path) ? "markdown" : /\.x?html?$/i.test(path) ? "html" : "wikitext";
}

function report(path: string, format: Format, found: Refreshed, { check }: Options): void {
  const { count, stale, problems, assumesEnglish } = found;
  const verb = check ? "stale" : "rewritten";
  for (const { line, was, is } of stale) {
    const isShort = was && Math.max(was.length, is.length) <= LONGEST_QUOTE;
    console.log(`${path}:${line}: ${verb}${isShort ? `: ${was} → ${is}` : was ? "" : ": it had no fallback"}`);
  }
  for (const { line, text } of problems) console.error(`${path}:${line}: left alone: ${text}`);
  const language = assumesEnglish ? " Those that name no language are in English; --lang chooses another." : "";
  const total = `${count} ${count === 1 ? "widget" : "widgets"}, ${stale.length} ${verb}.${language}`;
  console.log(`${path}: ${count > 0 ? total : `no Armorlab widget, read as ${format}.`}`);
}

async function refreshFile(path: string, options: Options): Promise<number> {
  const bytes = await readWithinLimit(path);
  const { text, encode, fit } = savedText(bytes);
  const format = options.format ?? formatOf(path);
  const found = await refresh({ text, format, isMdx: /\.mdx$/i.test(path), language: options.lang, fit });
  if (found.stale.length > 0 && !options.check) await replaceFile(path, bytes, encode(found.text));
  report(path, format, found, options);
  return found.problems.length > 0 || (options.check && found.stale.length > 0) ? FOUND : WELL;
}

function failed(lead: string, error: unknown): number {
  console.error(`${lead}: ${error instanceof Error ? error.message : error}`);
  return FAILED;
}

async function main(): Promise<number> {
  const [flag, text] = [{ type: "boolean" }, { type: "string" }] as const;
  const { values, positionals } = parseArgs({
    options: { check: flag, lang: text, format: text, help: { ...flag, short: "h" } },
    allowPositionals: true,
  });
  const [command, ...paths] = positionals;
  if (values.help) {
    console.log(USAGE);
    return WELL;
  }
  if (command !== "fallbacks") throw new Error(`The only command is "fallbacks".\n\n${USAGE}`);
  if (paths.length === 0) throw new Error(`Name at least one file.\n\n${USAGE}`);
  const format = FORMATS.find((known) => known === values.format);
  if (values.format !== undefined && !format) throw new Error(`--format must be one of: ${FORMATS.join(", ")}.`);
  if (values.lang !== undefined && !/^[a-z]{2,3}([-_]\w+)*$/i.test(values.lang))
    throw new Error("--lang must be a language tag, such as es or pt-BR.");
  let worst = WELL;
  for (const path of paths)
    worst = Math.max(worst, await refreshFile(path, { ...values, format }).catch((error) => failed(path, error)));
  return worst;
}

process.exitCode = await main().catch((error) => failed("armorlab", error));
