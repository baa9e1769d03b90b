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
 * @typedef {{ browser: import("@playwright/test").Browser, site: Awaited<ReturnType<typeof import("../lib/static-server.mjs").serveFolder>> }} Bench
 */

/** @type {(page: import("@playwright/test").Page) => Promise<void>} */
export async function openSections(page) {
  await page.locator("details.section").evaluateAll((folds) => {
    for (const fold of folds) fold.setAttribute("open", "");
  });
  await page.waitForTimeout(700);
}
