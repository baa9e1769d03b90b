// The site on a small phone beside the game.

import { brokenWords, cutOff } from "../support/cut-off.mjs";
import { expect, figure, openAll, pick, result, TOOLS, test } from "../support/fixtures.mjs";

test.use({ viewport: { width: 360, height: 740 } });

const KIT = "material=netherite&protection=4&unbreaking=3&feet-feather-falling=4&head-blast-protection=4&damage=10";

for (const [path, ...inputs] of [
  ["armor/", ".tabs", "#damage", ".sets"],
  ["durability/", "#item", "[name=unbreaking]"],
  ["anvil/", "#item", "[name=sharpness]"],
  ["enchanting/", "#item", ".wanted li"],
  ["fight/", "#victim", "#weapon"],
  ["fight/?question=outlast", "#threat"],
  ["fight/?question=duel", "#weapon"],
  ["kit/", ".inventory", ".presets"],
  ["tooltip/", "#armor", "#level", "#difficulty"],
]) {
  for (const language of ["es", "en"]) {
    test(`${language}/${path} has its answer and main inputs on the first screen`, async ({ page, visit }) => {
      await visit(`${language}/${path}`);
      await expect(page.locator(".loading, [aria-busy=true]")).toHaveCount(0);
      for (const part of ["[part=result]", ...inputs])
        await expect(page.locator(part).first()).toBeInViewport({ ratio: 1 });
    });
  }
}

for (const tool of TOOLS.filter((name) => name !== "tooltip")) {
  test(`${tool}: a scrolled page pins one line of the result, which opens on a tap`, async ({ page, visit }) => {
    await page.setViewportSize({ width: 360, height: 640 });
    await visit(`es/${tool}/`);
    await page.evaluate(() => scrollTo(0, 500));
    const line = page.locator(".gist");
    await expect(result(page)).not.toBeInViewport();
    await expect(line).toBeInViewport({ ratio: 1 });
    await expect(line).toContainText(await figure(page).innerText());
    expect((await line.boundingBox()).height).toBeLessThan(640 / 5);
    await line.click();
    await expect(result(page)).toBeInViewport({ ratio: 1 });
    await figure(page).click();
    await expect(result(page)).not.toBeInViewport();
  });
}

for (const path of [
  ...TOOLS.map((tool) => `${tool}/`),
  "fight/?question=outlast",
  "fight/?question=duel",
  `armor/?${KIT}&threat=zombie`,
]) {
  for (const width of [320, 360]) {
    test(`at ${width} px no word breaks, and no list is under 16 px: ${path.slice(0, 24)}`, async ({ page, visit }) => {
      await page.setViewportSize({ width, height: 640 });
      await visit(`es/${path}`);
      await openAll(page);
      expect(await brokenWords(page)).toEqual([]);
      const sizes = await page
        .locator("select, textarea, [type=text]")
        .evaluateAll((all) => all.map((control) => Number.parseFloat(getComputedStyle(control).fontSize)));
      expect(Math.min(...sizes)).toBeGreaterThanOrEqual(16);
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(width);
    });
  }
}

for (const language of ["es", "en", "pt-BR"]) {
  test(`at 320 px the ${language} menu is two rows, in text of 14 px`, async ({ page, visit }) => {
    await page.setViewportSize({ width: 320, height: 640 });
    await visit(`${language}/anvil/`);
    const links = await page
      .locator("nav a")
      .evaluateAll((all) =>
        all.map((link) => [
          link.getBoundingClientRect().bottom,
          link.offsetHeight < 36,
          getComputedStyle(link).fontSize,
        ]),
      );
    expect(new Set(links.map(([bottom]) => bottom)).size).toBe(2);
    expect(new Set(links.map(([, ...look]) => look.join()))).toEqual(new Set(["true,14px"]));
    expect((await page.locator(".wanted label").first().boundingBox()).width).toBeGreaterThanOrEqual(36);
    expect(await cutOff(page)).toEqual([]);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
  });
}

test("what the pieces share is said once", async ({ page, host }) => {
  await host(`<armorlab-armor view="compact" query="${KIT}"></armorlab-armor>`);
  await expect(result(page)).toContainText(
    "Netherite (Unbreaking III; Helmet: Blast Protection IV; Chestplate, Leggings, Boots: Protection IV; Boots: Feather Falling IV)",
  );
});

test("the anvil's result leads to its steps", async ({ page, visit }) => {
  await visit("en/anvil/");
  await page.getByRole("button", { name: "See the steps" }).click();
  await expect(page.locator(".plan li").first()).toBeInViewport({ ratio: 1 });
});

test("trying a remedy shows what it did, and can be undone", async ({ page, visit }) => {
  await visit("en/fight/?question=outlast");
  const before = await figure(page).innerText();
  await page.locator(".advice li", { hasText: "Totem" }).getByRole("button").click();
  await expect(page.locator(".tried")).toContainText(/Now with: 1 × Totem/);
  for (const part of [".tried", "[part=result]"]) await expect(page.locator(part)).toBeInViewport({ ratio: 1 });
  await page.getByRole("button", { name: "Undo" }).click();
  await expect(figure(page)).toHaveText(before);
});

test("the matrix opens on its uses, and the planner's headings stay in sight", async ({ page, visit }) => {
  await visit("es/durability/");
  await page.getByRole("rowheader", { name: /^25\s%/ }).scrollIntoViewIfNeeded();
  await expect(page.getByRole("row", { name: /^25\s%/ }).getByRole("cell", { name: /^391/ })).toBeInViewport({
    ratio: 1,
  });
  await openAll(page, "#fold-planner");
  await page.locator(".tree tbody tr").last().scrollIntoViewIfNeeded();
  await expect(page.locator(".tree thead")).toBeInViewport({ ratio: 1 });
});

test("the front page's result shows the threat that is picked", async ({ page, site }) => {
  await page.goto(`${site.url}es/`);
  const drawn = (selector) => page.locator(`${selector} .icon path`).first();
  for (const threat of ["warden_melee", "creeper"]) {
    await pick(page, "threat", threat);
    await expect(drawn(".asked")).toHaveAttribute(
      "fill",
      await drawn(`label:has([value=${threat}])`).getAttribute("fill"),
    );
  }
});
