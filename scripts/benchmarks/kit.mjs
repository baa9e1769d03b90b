import { chest } from "./chests.mjs";
import { figure, idlePage, longestTask, median, printTable, toolsOf } from "./measure.mjs";

const TRIALS = 5;

/** @type {(seed: number) => string} */
const booksOf = (seed) =>
  chest(seed)
    .map(({ enchantments, penalty }) => [...Object.entries(enchantments), ["penalty", penalty]])
    .map((details) => details.map((detail) => detail.join(":")).join())
    .join(";");

/** @type {(bench: import("./measure.mjs").Bench) => Promise<void>} */
export async function kit({ browser, site }) {
  if (!(await toolsOf(site)).includes("kit")) return console.log("This build has no kit.");
  const first = await idlePage(browser);
  await first.goto(`${site.url}es/kit/?difficulty=normal`, { waitUntil: "networkidle" });
  await first.locator(".presets button").first().click();
  await first.waitForURL(/elytra/);
  const example = first.url();
  await first.close();
  const rows = [];
  for (const [label, books] of [
    ["The maxed kit", () => ""],
    ["The same, with a chest of 54 books", booksOf],
  ]) {
    /** @type {number[][]} */
    const trials = [];
    for (let trial = 1; trial <= TRIALS; trial++) {
      const page = await idlePage(browser);
      await browser.startTracing(page, { categories: ["disabled-by-default-devtools.timeline"] });
      const start = performance.now();
      await page.goto(`${example}&books=${/** @type {typeof booksOf} */ (books)(trial)}`);
      for (const part of ["[part=bosses] .line", "[part=steps]"]) await page.locator(part).first().waitFor();
      const whole = performance.now() - start;
      trials.push([...longestTask(await browser.stopTracing()), whole]);
      await page.close();
    }
    rows.push([String(label), ...[0, 1, 2].map((place) => figure(median(trials.map((trial) => trial[place] ?? 0))))]);
  }
  printTable(
    "Milliseconds for a kit's report",
    ["Kit", "Longest task", "Its processor time", "The whole report"],
    rows,
  );
}
