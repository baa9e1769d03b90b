import { expect, live, openAll, TOOLS, test } from "../support/fixtures.mjs";

const BUDGET = 100_000;

for (const tool of TOOLS) {
  for (const lang of ["es", "en"]) {
    test(`${lang}/${tool} is within the budget with every section open`, async ({ page, site, visit }) => {
      site.sent.length = 0;
      await visit(`${lang}/${tool}/`);
      const firstScreen = site.sent.map(([name]) => name).filter((name) => name.startsWith("lib/"));
      const named = await page.evaluate(() => document.documentElement.outerHTML);
      expect(
        firstScreen.filter((name) => !name.endsWith(".css") && !named.includes(name)),
        "asked for by a script, in a chain",
      ).toEqual([]);
      await openAll(page);
      expect(site.sent.reduce((sum, [, bytes]) => sum + bytes, 0)).toBeLessThanOrEqual(BUDGET);
    });
  }

  test(`the ${tool} widget is within the budget, and fetches nothing of the others`, async ({ page, site, host }) => {
    site.sent.length = 0;
    await host(`<armorlab-${tool}></armorlab-${tool}>`, { lang: "es" });
    await live(page);
    await openAll(page);
    expect(site.sent.filter(([name]) => !new RegExp(`^lib/(armorlab\\.js|${tool}(\\.es)?-)`).test(name))).toEqual([]);
    expect(site.sent.reduce((sum, [, bytes]) => sum + bytes, 0)).toBeLessThanOrEqual(BUDGET);
  });
}
