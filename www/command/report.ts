// What the command prints. Results go to standard output, and problems, notes and progress to standard error.

import type { Format } from "./embed.ts";
import type { Finding, Refreshed } from "./refresh.ts";

/** A longer fallback is a sentence or a table, which a report does not quote. */
const LONGEST_QUOTE = 40;
const PROGRESS_EVERY_MS = 2000;

/** When a reader such as `head` has had enough, the files must still be finished. */
export function outliveClosedPipes(): void {
  for (const stream of [process.stdout, process.stderr])
    stream.on("error", ({ code }: NodeJS.ErrnoException) => {
      if (code !== "EPIPE") process.exitCode = 2;
    });
}

let lastProgress = Date.now();

export function reportProgress(path: string, done: number, count: number): void {
  if (Date.now() - lastProgress < PROGRESS_EVERY_MS) return;
  lastProgress = Date.now();
  console.error(`${path}: ${done} of ${count} widgets done…`);
}

function reportChange(at: string, { was, is, isForced }: NonNullable<Finding["change"]>, check: boolean): void {
  const verb = check ? "stale" : "rewritten";
  const isShort = Math.max(was.length, is.length) <= LONGEST_QUOTE;
  if (isForced) console.log(`${at}: ${verb}, and --force ${check ? "would remove" : "removed"}: ${was}`);
  else console.log(`${at}: ${verb}${!was ? ": it had no fallback" : isShort ? `: ${was} → ${is}` : ""}`);
}

export function report(path: string, format: Format, { findings, assumesEnglish }: Refreshed, check: boolean): void {
  for (const { line, change, problems = [], remarks = [] } of findings) {
    if (change) reportChange(`${path}:${line}`, change, check);
    for (const problem of problems) console.error(`${path}:${line}: left alone: ${problem}`);
    for (const remark of remarks) console.error(`${path}:${line}: note: ${remark}`);
  }
  const [count, stale] = [findings.length, findings.filter(({ change }) => change).length];
  const language = assumesEnglish ? " Those that name no language are in English; --lang chooses another." : "";
  const total = `${count} ${count === 1 ? "widget" : "widgets"}, ${stale} ${check ? "stale" : "rewritten"}.${language}`;
  console.log(`${path}: ${count > 0 ? total : `no Armorlab widget, read as ${format}.`}`);
}
