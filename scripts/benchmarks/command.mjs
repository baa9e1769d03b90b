import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { figure, printTable } from "./measure.mjs";

const PROSE = "A creeper walks up to the player, hisses, and explodes after a moment. ".repeat(6);
/** Makes the process say how much memory it took, in kilobytes. */
const PEAK =
  'data:text/javascript,import { writeSync } from "node:fs"; process.on("exit", () => writeSync(3, String(process.resourceUsage().maxRSS)));';
const GIVE_UP_MS = 100_000;

/** @type {(count: number, part: (place: number) => string) => string} */
const many = (count, part) => Array.from({ length: count }, (_, place) => part(place)).join("");
/** @type {(damage: number) => string} */
const template = (damage) => `{{Armorlab armor|view=inline|damage=${damage}|fallback=1}}`;
/** @type {(damage: number) => string} */
const element = (damage) => `<armorlab-armor view="inline" damage="${damage}">1</armorlab-armor>`;

/**
 * Each page is made at a tenth of its size too.
 * @type {[label: string, file: string, page: (tenths: number) => string][]}
 */
const PAGES = [
  [
    "10,000 templates, all different",
    "a.wiki",
    (tenths) => many(1000 * tenths, (place) => `${PROSE}${template(place / 10)}\n\n`),
  ],
  ["10,000 templates, all alike", "a.wiki", (tenths) => `${PROSE}${template(20)}\n\n`.repeat(1000 * tenths)],
  [
    "10,000 elements on one line",
    "a.html",
    (tenths) => many(1000 * tenths, (place) => `<p>${PROSE}${element(place / 10)}</p>`),
  ],
  ["100,000 unclosed `<pre>`s", "a.wiki", (tenths) => "<pre>some text\n".repeat(10_000 * tenths) + template(20)],
  ["10,000 unclosed templates", "a.wiki", (tenths) => `${template(20).slice(0, -2)}\n`.repeat(1000 * tenths)],
  [
    "Markdown with lists and code",
    "a.md",
    (tenths) => "- An *item* with `code` and [a link](b).\n\n".repeat(5000 * tenths) + element(20),
  ],
  ["20,000 nested `div`s, refused", "a.html", (tenths) => "<div>".repeat(2000 * tenths) + element(20)],
];

/** @type {(script: string, path: string, page: string) => string[]} */
function timeAndMemory(script, path, page) {
  writeFileSync(path, page);
  const start = performance.now();
  const { output, error } = spawnSync("node", ["--import", PEAK, script, "fallbacks", path], {
    stdio: ["ignore", "ignore", "ignore", "pipe"],
    timeout: GIVE_UP_MS,
  });
  if (error) return [`over ${GIVE_UP_MS / 1000}`, "–"];
  return [figure((performance.now() - start) / 1000, 1), figure(Number(output[3]) / 1024)];
}

/** @type {(bench: Pick<import("./measure.mjs").Bench, "site">) => Promise<void>} */
export async function command({ site }) {
  const folder = mkdtempSync(join(tmpdir(), "armorlab-"));
  try {
    const script = join(folder, "armorlab.mjs");
    writeFileSync(script, await (await fetch(`${site.url}bin/armorlab.mjs`)).text());
    const rows = PAGES.map(([label, file, page]) => [
      label,
      figure(Buffer.byteLength(page(10)) / 2 ** 20, 1),
      ...[10, 1].flatMap((tenths) => timeAndMemory(script, join(folder, file), page(tenths))),
    ]);
    const heading = ["Page", "Its MB", "Seconds", "Peak MB", "A tenth: seconds", "A tenth: peak MB"];
    printTable("`armorlab fallbacks`, with Node's start", heading, rows);
  } finally {
    rmSync(folder, { recursive: true });
  }
}
