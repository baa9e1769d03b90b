import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { test as base, expect } from "@playwright/test";
import { serveFolder } from "../../scripts/lib/static-server.mjs";
import { listTools } from "../../scripts/site/calculators.mjs";

export { expect };
export const ROOT = fileURLToPath(new URL("../../", import.meta.url));
export const TOOLS = listTools();

export const readText = (path) => readFileSync(join(ROOT, path), "utf8");
export const result = (scope) => scope.locator("[part=result]");
export const figure = (scope) => result(scope).locator(".big");

/** One of the choices that are all in sight. */
export const option = (scope, name, value) => scope.locator(`[type=radio][name="${name}"][value="${value}"]`);
export const pick = (scope, name, value) => option(scope, name, value).check();

/** Waits until the widget has replaced the page's static copy. */
export const live = (page) => expect(page.locator(".root:not(.static)").first()).toBeVisible();

export async function openAll(page, selector = "details.section") {
  // A fold inside a section comes with that section's code.
  if (selector.startsWith("#")) await expect(page.locator(selector).first()).toBeAttached();
  await page.locator(selector).evaluateAll((folds) => {
    for (const fold of folds) fold.open = true;
  });
  await expect(page.locator(`${selector}:not(:has(.stack))`)).toHaveCount(0);
  await expect(page.locator(".loading")).toHaveCount(0);
}

export async function downloadBy(page, button) {
  const [download] = await Promise.all([page.waitForEvent("download"), button.click()]);
  return readFileSync(await download.path());
}

const temporaryFolder = async (use) => {
  const folder = mkdtempSync(join(tmpdir(), "armorlab-"));
  await use(folder);
  rmSync(folder, { recursive: true, force: true });
};

// Playwright reads a fixture's needs from its first parameter, so one that needs nothing names the browser.
export const test = base.extend({
  /** The built site, under a sub-path. */
  site: [
    async ({ browserName: _ }, use) => {
      const server = await serveFolder(join(ROOT, "dist"));
      await use(server);
      server.close();
    },
    { scope: "worker" },
  ],
  folder: ({ browserName: _ }, use) => temporaryFolder(use),
  workerFolder: [({ browserName: _ }, use) => temporaryFolder(use), { scope: "worker" }],
  page: async ({ page }, use) => {
    const errors = [];
    page.on("pageerror", (error) => errors.push(error));
    await use(page);
    expect(errors).toEqual([]);
  },
  /** Opens one of the site's calculator pages. */
  visit: ({ page, site }, use) =>
    use(async (path) => {
      await page.goto(site.url + path);
      await live(page);
    }),
  /** Opens somebody else's page, on another origin. */
  host: async ({ page, site, folder }, use) => {
    const server = await serveFolder(folder, "/");
    await use(async (body, { head = "", lang = "en", script = true } = {}) => {
      const loader = script ? `<script type="module" src="${site.url}lib/armorlab.js"></script>` : "";
      writeFileSync(
        join(folder, "index.html"),
        `<!doctype html><html lang="${lang}"><title>Host</title>${head}${loader}<body>${body}`,
      );
      await page.goto(server.url);
    });
    server.close();
  },
});
