// bin/armorlab.mjs: the package's command.

import { parseArgs } from "node:util";
import { decoded } from "./decoding.ts";
import { FORMATS, type Format } from "./embed.ts";
import { readWithinLimit, replaceFile } from "./files.ts";
import { refresh } from "./refresh.ts";
import { outliveClosedPipes, report, reportProgress } from "./report.ts";

const USAGE = `Usage: armorlab fallbacks [--check] [--force] [--lang TAG] [--format FORMAT] FILE...

Rewrites each Armorlab fallback in the files with today's figures, and changes nothing else.
A fallback that holds anyone else's text is reported and left alone.

  --check          Only report the fallbacks that are stale
  --force          Replace those with other text too, and print all that is removed
  --lang TAG       The language of widgets that name none, such as es. By default English
  --format FORMAT  wikitext, markdown or html. By default .md and .mdx files are Markdown,
                   .html files are HTML, and all others are wikitext

Exit code: 0 if all is well, 1 if a widget was left alone or, with --check, is stale,
2 if it could not run, or could not read or write a file.`;
const [WELL, FOUND, FAILED] = [0, 1, 2];

interface Options {
  check?: boolean | undefined;
  force?: boolean | undefined;
  lang?: string | undefined;
  format?: Format | undefined;
}

function formatOf(path: string): Format {
  return /\.(mdx?|markdown)$/i.test(path) ? "markdown" : /\.x?html?$/i.test(path) ? "html" : "wikitext";
}

async function refreshFile(path: string, options: Options): Promise<number> {
  const { check = false, force = false, format = formatOf(path), lang: language } = options;
  const bytes = await readWithinLimit(path);
  const { text, encode, fit } = decoded(bytes);
  const progress = (done: number, count: number): void => reportProgress(path, done, count);
  const found = await refresh({ text, format, isMdx: /\.mdx$/i.test(path), language, force, fit, progress });
  const isStale = found.findings.some(({ change }) => change);
  if (isStale && !check) await replaceFile(path, bytes, encode(found.text));
  report(path, format, found, check);
  return found.findings.some(({ problems }) => problems) || (check && isStale) ? FOUND : WELL;
}

function failed(lead: string, error: unknown): number {
  console.error(`${lead}: ${error instanceof Error ? error.message : error}`);
  return FAILED;
}

async function main(): Promise<number> {
  const [flag, text] = [{ type: "boolean" }, { type: "string" }] as const;
  const { values, positionals } = parseArgs({
    options: { check: flag, force: flag, lang: text, format: text, help: { ...flag, short: "h" } },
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

outliveClosedPipes();
const exitCode = await main().catch((error) => failed("armorlab", error));
process.exitCode ??= exitCode;
