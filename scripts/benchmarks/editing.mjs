import { figure, idlePage, longestTask, median, openSections, printTable, toolsOf } from "./measure.mjs";
import { WORST_PAGES } from "./worst.mjs";

const TRIALS = 5;
/** The field to type in. A calculator with none is not timed. */
const FIELDS = { armor: "damage", durability: "percent", anvil: "damage", fight: "seconds", tooltip: "armor" };
/**
 * For the pages whose first screen has no field to type in.
 * @type {Record<string, string>}
 */
const QUERIES = {
  anvil: "?item=diamond_sword&sharpness=5&looting=3&unbreaking=3&mending=1&damage=100",
  fight: "?question=outlast&protection=4&threat=zombie",
};

/**
 * Types into a field, ten times a second. Each time covers the computation, the DOM update and the layout.
 * @type {(field: HTMLInputElement) => Promise<number[]>}
 */
async function timeEdits(field) {
  const times = [];
  for (let value = 101; value <= 140; value++) {
    await new Promise((later) => setTimeout(later, 100));
    const start = performance.now();
    field.value = String(value);
    field.dispatchEvent(new Event("input"));
    document.body.getBoundingClientRect();
    times.push(performance.now() - start);
  }
  return times;
}

/** @type {(bench: import("./measure.mjs").Bench) => Promise<void>} */
export async function edits({ browser, site }) {
  const rows = [];
  for (const [tool, name] of Object.entries(FIELDS)) {
    const page = await idlePage(browser);
    await page.goto(`${site.url}es/${tool}/${QUERIES[tool] ?? ""}`, { waitUntil: "networkidle" });
    const closed = await page.locator(`#${name}`).evaluate(timeEdits);
    await openSections(page);
    const open = await page.locator(`#${name}`).evaluate(timeEdits);
    rows.push([
      tool,
      ...[closed, open].flatMap((times) => [median(times), Math.max(...times)]).map((time) => figure(time, 1)),
    ]);
    await page.close();
  }
  printTable(
    "Milliseconds for an edit",
    ["Page", "Median", "Slowest", "Median, every section open", "Slowest, every section open"],
    rows,
  );
}

/** @type {(bench: import("./measure.mjs").Bench) => Promise<void>} */
export async function longTasks({ browser, site }) {
  const rows = [];
  for (const activity of [...(await toolsOf(site)), "simulation"]) {
    /** @type {number[][]} */
    const trials = [];
    for (let trial = 0; trial < TRIALS; trial++) {
      const page = await idlePage(browser);
      const rolls = activity === "simulation";
      const load = () =>
        page.goto(`${site.url}es/${rolls ? "durability/?percent=500&runs=1000000" : `${activity}/`}`, {
          waitUntil: "networkidle",
        });
      if (rolls) await load();
      await browser.startTracing(page, { categories: ["disabled-by-default-devtools.timeline"] });
      if (rolls) {
        await page.locator("#seed").fill("1");
        await page.locator("progress[value='1000000']").waitFor();
      } else await load();
      trials.push(longestTask(await browser.stopTracing()));
      await page.close();
    }
    const times = [0, 1].map((place) => figure(median(trials.map((trial) => trial[place] ?? Number.NaN))));
    rows.push([activity === "simulation" ? "Rolling a million lifetimes" : `Loading ${activity}`, ...times]);
  }
  printTable("Milliseconds of the longest task", ["While", "By the clock", "Processor time"], rows);
}

/** @type {(bench: import("./measure.mjs").Bench) => Promise<void>} */
export async function worstPages({ browser, site }) {
  const rows = [];
  for (const [label, tool, query, field, texts] of WORST_PAGES) {
    /** @type {number[][]} */
    const trials = [];
    for (let trial = 0; trial < 3; trial++) {
      const page = await idlePage(browser);
      /** @type {(act: () => Promise<unknown>) => Promise<number>} */
      const longest = async (act) => {
        await browser.startTracing(page, { categories: ["disabled-by-default-devtools.timeline"] });
        await act();
        return longestTask(await browser.stopTracing())[0] ?? Number.NaN;
      };
      const loading = await longest(() => page.goto(`${site.url}es/${tool}/?${query}`, { waitUntil: "networkidle" }));
      if ((await page.getByRole("alert").count()) > 0) throw new Error(`${label} is not accepted`);
      await openSections(page);
      const typing = await longest(async () => {
        for (const text of texts) {
          await page.locator(`#${field}`).fill(text);
          await page.waitForTimeout(300);
        }
      });
      trials.push([loading, typing]);
      await page.close();
    }
    rows.push([label, ...[0, 1].map((place) => figure(median(trials.map((trial) => trial[place] ?? Number.NaN))))]);
  }
  printTable(
    "Milliseconds of the longest task, for the costliest inputs",
    ["Input", "Loading", "Typing, every section open"],
    rows,
  );
}
