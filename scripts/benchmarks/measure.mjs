import { listTools } from "../site/calculators.mjs";

/** Long enough for a new browser process, or a drawing, to stop competing for the processor. */
const SETTLE_MS = 1000;

/** @type {(values: number[]) => number} */
export const median = (values) => values.toSorted((one, other) => one - other)[values.length >> 1] ?? Number.NaN;

/** @type {(value: number, decimals?: number) => string} */
export const figure = (value, decimals = 0) =>
  value.toLocaleString("en", { minimumFractionDigits: decimals, maximumFractionDigits: decimals });

/** @type {(title: string, heading: string[], rows: string[][]) => void} */
export function printTable(title, heading, rows) {
  const lines = [heading, heading.map((_, place) => (place ? "---:" : "---")), ...rows];
  console.log(`\n### ${title}\n\n${lines.map((cells) => `| ${cells.join(" | ")} |`).join("\n")}`);
}

/**
 * @typedef {{ browser: import("@playwright/test").Browser, site: Awaited<ReturnType<typeof import("../lib/static-server.mjs").serveFolder>>, dist: string, against?: string | undefined }} Bench
 */

/**
 * The calculators that a build has, which in an earlier release are fewer.
 * @type {(site: Bench["site"]) => Promise<string[]>}
 */
export async function toolsOf(site) {
  const pages = await Promise.all(listTools().map((tool) => fetch(`${site.url}en/${tool}/`)));
  return listTools().filter((_, place) => pages[place]?.ok);
}

/** @type {(page: import("@playwright/test").Page) => Promise<void>} */
export async function openSections(page) {
  await page.locator(".root:not(.static)").waitFor();
  await page.locator("details.section").evaluateAll((folds) => {
    for (const fold of folds) fold.setAttribute("open", "");
  });
  await page.locator("details.section:not(:has(.stack)), .loading").first().waitFor({ state: "detached" });
  await page.waitForTimeout(SETTLE_MS);
}

/** @type {(browser: import("@playwright/test").Browser) => Promise<import("@playwright/test").Page>} */
export async function idlePage(browser) {
  const page = await browser.newPage({ serviceWorkers: "block" });
  await page.waitForTimeout(SETTLE_MS);
  return page;
}

/**
 * The longest task of a trace's main threads, by the clock and by processor time.
 * @type {(trace: Buffer) => number[]}
 */
export function longestTask(trace) {
  /** @type {{ name: string, pid: number, tid: number, dur?: number, tdur?: number, args: { name?: string } }[]} */
  const events = JSON.parse(String(trace)).traceEvents;
  const mainThreads = events
    .filter(({ args }) => args?.name === "CrRendererMain")
    .map(({ pid, tid }) => `${pid} ${tid}`);
  const tasks = events.filter(({ name, pid, tid }) => name === "RunTask" && mainThreads.includes(`${pid} ${tid}`));
  return [tasks.map(({ dur }) => dur), tasks.map(({ tdur }) => tdur)].map(
    (times) => Math.max(...times.map((time) => time ?? 0)) / 1000,
  );
}
