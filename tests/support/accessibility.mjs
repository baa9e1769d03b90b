import { expect, readText } from "./fixtures.mjs";

/** Axe finds nothing in a part of the page, and nothing scrolls sideways. */
export async function expectAccessible(page, part = "html") {
  await page.evaluate(readText("node_modules/axe-core/axe.min.js"));
  const { violations } = await page.evaluate(
    (selector) => window.axe.run(selector, { rules: { "target-size": { enabled: true } } }),
    part,
  );
  expect(
    violations.map(({ id, nodes }) => [
      id,
      nodes.slice(0, 3).map(({ html, failureSummary }) => `${html} ${failureSummary}`),
    ]),
  ).toEqual([]);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(
    page.viewportSize().width,
  );
}
