import {
  AS_IT_OPENS,
  OVER_BUDGET,
  OVER_BUDGET_WITH_EVERY_SECTION,
  WIDGET_OVER_BUDGET,
  WITH_EVERY_SECTION,
} from "../support/budget.mjs";
import { expect, live, openAll, TOOLS, test } from "../support/fixtures.mjs";

const bytes = (site) => site.sent.reduce((sum, [, size]) => sum + size, 0);

for (const tool of TOOLS) {
  for (const lang of ["es", "en", "pt-BR"]) {
    test(`${lang}/${tool} is within the budgets, as it opens and with every section open`, async ({
      page,
      site,
      visit,
    }) => {
      site.sent.length = 0;
      await page.addInitScript(() =>
        addEventListener("armorlab-ready", () => {
          window.needed = performance.getEntriesByType("resource").flatMap(({ name }) => name.match(/lib\/.*/) ?? []);
        }),
      );
      await visit(`${lang}/${tool}/`);
      const firstScreen = await page.evaluate(() => window.needed);
      const named = await page.evaluate(() => document.documentElement.outerHTML);
      expect(
        firstScreen.filter((name) => !name.endsWith(".css") && !named.includes(name)),
        "asked for by a script, in a chain",
      ).toEqual([]);
      await page.waitForLoadState("networkidle");
      expect(bytes(site)).toBeLessThanOrEqual(OVER_BUDGET[tool] ?? AS_IT_OPENS);
      await openAll(page);
      expect(bytes(site)).toBeLessThanOrEqual(OVER_BUDGET_WITH_EVERY_SECTION[tool] ?? WITH_EVERY_SECTION);
    });
  }

  test(`the ${tool} widget is within the budget, and fetches nothing of the others`, async ({ page, site, host }) => {
    site.sent.length = 0;
    await host(`<armorlab-${tool}></armorlab-${tool}>`, { lang: "es" });
    await live(page);
    await openAll(page);
    expect(site.sent.filter(([name]) => !new RegExp(`^lib/(armorlab\\.js|${tool}(\\.es)?-)`).test(name))).toEqual([]);
    expect(bytes(site)).toBeLessThanOrEqual(WIDGET_OVER_BUDGET[tool] ?? WITH_EVERY_SECTION);
  });
}
