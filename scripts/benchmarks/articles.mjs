import { figure, idlePage, longestTask, median, printTable } from "./measure.mjs";
import { HARD_ORDER } from "./worst.mjs";

const TRIALS = 5;
/** @type {(widget: (place: number) => string) => string[]} */
const hundred = (widget) => Array.from({ length: 100 }, (_, place) => widget(place + 1));
/** @type {(tool: string, attributes: string) => string} */
const element = (tool, attributes) => `<armorlab-${tool} ${attributes}>?</armorlab-${tool}>`;

/** @type {Record<string, string[]>} */
const ARTICLES = {
  "100 inline figures of armor": hundred((place) => element("armor", `view="inline" protection="4" damage="${place}"`)),
  "100 of durability": hundred((place) =>
    element("durability", `view="inline" unbreaking="3" percent="${place * 10}"`),
  ),
  "100 of kills": hundred((place) => element("fight", `view="inline" victim="warden" every="${place + 10}"`)),
  "A table of 1,000 cells": [element("armor", 'view="table" rows="damage:1..100" columns="health:1..10"')],
};

const HARD_TABLE = `view="table" query="${HARD_ORDER}"`;
/** These are watched for a while and not until they end, since only the tables near the screen go on. */
const HEAVY_ARTICLES = {
  "100 tables of 1,000 cells": hundred(() =>
    element("armor", 'view="table" rows="damage:1..100" columns="health:1..10"'),
  ),
  "100 tables of 8 hard anvil orders": hundred(() => element("anvil", `${HARD_TABLE} rows="penalty:0..7"`)),
  "100 of 1,000 such orders, all refused": hundred(() =>
    element("anvil", `${HARD_TABLE} rows="damage:1..100" columns="penalty:0..9"`),
  ),
};
const WATCHED_MS = 6000;

/**
 * Gives what a function returns in a page of some widgets, and then the page's longest task.
 * @type {<I>(bench: import("./measure.mjs").Bench, html: string, watch: (input: I) => Promise<number>, input: I) => Promise<number[]>}
 */
async function traced({ browser, site }, html, watch, input) {
  const page = await idlePage(browser);
  const body = `<!doctype html><html lang="en">${html}`;
  await page.route("**/article", (route) => route.fulfill({ contentType: "text/html", body }), { times: 1 });
  await page.goto(`${site.url}article`);
  site.sent.length = 0;
  await browser.startTracing(page, { categories: ["disabled-by-default-devtools.timeline"] });
  const found = await page.evaluate(/** @type {(input: unknown) => Promise<number>} */ (watch), input);
  await page.waitForTimeout(200);
  const longest = longestTask(await browser.stopTracing());
  await page.close();
  return [found, ...longest];
}

/** @type {(trial: () => Promise<number[]>) => Promise<string[]>} */
async function medians(trial) {
  /** @type {number[][]} */
  const trials = [];
  while (trials.length < TRIALS) trials.push(await trial());
  return (trials[0] ?? []).map((_, place) => figure(median(trials.map((figures) => figures[place] ?? Number.NaN))));
}

/** @type {(bench: import("./measure.mjs").Bench) => Promise<void>} */
export async function heavyArticles(bench) {
  const input = { script: `${bench.site.url}lib/armorlab.js`, watched: WATCHED_MS };
  const rows = [];
  for (const [label, widgets] of Object.entries(HEAVY_ARTICLES)) {
    const html = widgets.map((widget) => `<div style="min-height:300px">${widget}</div>`).join("");
    rows.push([label, ...(await medians(() => traced(bench, html, longestWaitOfATimer, input)))]);
  }
  printTable(
    "A heavy article, with times in milliseconds",
    ["Article", "Longest wait of a 10 ms timer", "Longest task", "Its processor time"],
    rows,
  );
}

/** @type {(bench: import("./measure.mjs").Bench) => Promise<void>} */
export async function articles(bench) {
  const { site } = bench;
  const rows = [];
  for (const [label, widgets] of Object.entries(ARTICLES)) {
    const input = { script: `${site.url}lib/armorlab.js`, count: widgets.length };
    const figures = await medians(async () => {
      const times = await traced(bench, `<p>${widgets.join(" and then ")}</p>`, timeUntilReady, input);
      return [site.sent.filter(([name]) => name.endsWith(".wasm")).length, ...times];
    });
    rows.push([label, ...figures]);
  }
  printTable(
    "An article, with times in milliseconds",
    ["Article", "Wasm files", "All ready", "Longest task", "Its processor time"],
    rows,
  );
}

/**
 * Runs in the page.
 * @type {(input: { script: string, count: number }) => Promise<number>}
 */
function timeUntilReady({ script, count }) {
  const start = performance.now();
  let left = count;
  return new Promise((done, failed) => {
    document.addEventListener("armorlab-ready", ({ detail }) => {
      if (!detail.valid) failed(new Error(detail.summary));
      if (--left === 0) done(performance.now() - start);
    });
    import(script).catch(failed);
  });
}

/**
 * Runs in the page.
 * @type {(input: { script: string, watched: number }) => Promise<number>}
 */
async function longestWaitOfATimer({ script, watched }) {
  const [end, loading] = [performance.now() + watched, import(script)];
  let longest = 0;
  for (let start = performance.now(); start < end; start = performance.now()) {
    await new Promise((fired) => setTimeout(fired, 10));
    longest = Math.max(longest, performance.now() - start);
  }
  await loading;
  return longest;
}
