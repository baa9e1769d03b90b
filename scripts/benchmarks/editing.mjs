import { figure, median, openSections, printTable } from "./measure.mjs";

const FIELDS = { armor: "damage", durability: "percent", tooltip: "armor" };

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
    const page = await browser.newPage();
    await page.goto(`${site.url}es/${tool}/`, { waitUntil: "networkidle" });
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
  for (const path of [
    ...Object.keys(FIELDS).map((tool) => `${tool}/`),
    "durability/?item=diamond_axe&percent=500&runs=1000000&seed=1",
  ]) {
    const page = await browser.newPage();
    await page.addInitScript(() => {
      const note = (/** @type {PerformanceEntry} */ { duration, startTime }) =>
        performance.mark("long", { startTime, detail: duration });
      new PerformanceObserver((list) => list.getEntries().map(note)).observe({ type: "longtask", buffered: true });
    });
    await page.goto(`${site.url}es/${path}`, { waitUntil: "networkidle" });
    if (path.includes("seed")) await page.locator("progress[value='1000000']").waitFor();
    const long = await page.evaluate(() => {
      const painted = performance.getEntriesByName("first-contentful-paint")[0]?.startTime ?? 0;
      const marks = /** @type {PerformanceMark[]} */ (performance.getEntriesByName("long"));
      return [true, false].map((early) =>
        marks.filter((mark) => mark.startTime < painted === early).map((mark) => Number(mark.detail)),
      );
    });
    rows.push([
      path.includes("seed") ? "Loading, and rolling a million lifetimes" : `Loading ${path}`,
      ...long.map((times) => times.map((time) => figure(time)).join(", ") || "none"),
    ]);
    await page.close();
  }
  printTable("Tasks of 50 ms or more, in milliseconds", ["While", "Before the first paint", "After it"], rows);
}
