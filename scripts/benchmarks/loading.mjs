import { figure, idlePage, median, openSections, printTable, toolsOf } from "./measure.mjs";

const SLOW_LINE = { offline: false, latency: 150, downloadThroughput: 1_600_000 / 8, uploadThroughput: 750_000 / 8 };
const LOADS = 5;

/** @type {(bench: import("./measure.mjs").Bench) => Promise<void>} */
export async function weight({ browser, site }) {
  /** @type {(pattern: RegExp) => string} */
  const bytes = (pattern) =>
    figure(site.sent.filter(([name]) => pattern.test(name)).reduce((sum, [, size]) => sum + size, 0));
  const rows = [];
  for (const tool of await toolsOf(site)) {
    const page = await idlePage(browser);
    site.sent.length = 0;
    await page.goto(`${site.url}es/${tool}/`, { waitUntil: "networkidle" });
    const firstScreen = [/\.wasm$/, /^(?!.*\.es-).*\.js$/, /\.es-/, /\.(html|css|svg)$/, /./].map(bytes);
    const widget = bytes(/^lib\/(?!page\.js)/);
    await openSections(page);
    rows.push([tool, ...firstScreen, bytes(/./), widget]);
    await page.close();
  }
  printTable(
    "Gzip bytes",
    ["Spanish page", "Wasm", "Scripts", "Texts", "HTML and CSS", "Page", "Every section open", "Widget alone"],
    rows,
  );
}

/** @type {(bench: import("./measure.mjs").Bench) => Promise<void>} */
export async function slowLine({ browser, site }) {
  const rows = [];
  for (const tool of await toolsOf(site)) {
    /** @type {number[][]} */
    const loads = [];
    for (let load = 0; load < LOADS; load++) {
      const page = await idlePage(browser);
      const devTools = await page.context().newCDPSession(page);
      await devTools.send("Network.enable");
      await devTools.send("Network.emulateNetworkConditions", SLOW_LINE);
      await page.addInitScript(() => addEventListener("armorlab-ready", () => performance.mark("live")));
      await page.goto(`${site.url}es/${tool}/`, { waitUntil: "networkidle" });
      loads.push(
        await page.evaluate(() =>
          ["first-contentful-paint", "live"].map(
            (name) => performance.getEntriesByName(name)[0]?.startTime ?? Number.NaN,
          ),
        ),
      );
      await page.close();
    }
    rows.push([tool, ...[0, 1].map((place) => figure(median(loads.map((times) => times[place] ?? Number.NaN))))]);
  }
  printTable("Milliseconds at 1.6 Mbit/s and 150 ms latency", ["Page", "First paint", "Live"], rows);
}
