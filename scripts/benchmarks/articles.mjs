import { figure, idlePage, longestTask, median, printTable } from "./measure.mjs";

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

/** @type {(bench: import("./measure.mjs").Bench) => Promise<void>} */
export async function articles({ browser, site }) {
  const rows = [];
  for (const [label, widgets] of Object.entries(ARTICLES)) {
    /** @type {number[][]} */
    const trials = [];
    for (let trial = 0; trial < TRIALS; trial++) {
      const page = await idlePage(browser);
      const body = `<!doctype html><html lang="en"><p>${widgets.join(" and then ")}</p>`;
      await page.route("**/article", (route) => route.fulfill({ contentType: "text/html", body }), { times: 1 });
      await page.goto(`${site.url}article`);
      site.sent.length = 0;
      await browser.startTracing(page, { categories: ["disabled-by-default-devtools.timeline"] });
      const time = await page.evaluate(timeUntilReady, { script: `${site.url}lib/armorlab.js`, count: widgets.length });
      await page.waitForTimeout(200);
      const wasmFiles = site.sent.filter(([name]) => name.endsWith(".wasm")).length;
      trials.push([wasmFiles, time, ...longestTask(await browser.stopTracing())]);
      await page.close();
    }
    rows.push([
      label,
      ...[0, 1, 2, 3].map((place) => figure(median(trials.map((trial) => trial[place] ?? Number.NaN)))),
    ]);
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
