// What a player must find in sight, and never cut off.

import { cutOff } from "../support/cut-off.mjs";
import { expect, figure, openAll, option, pick, result, test } from "../support/fixtures.mjs";

const PHONE = { width: 360, height: 740 };

test("hearts round health up, as the game's bar does", async ({ page, visit }) => {
  const halvesLeft = () => page.locator(".hearts > svg").last();
  await visit("en/armor/?material=none&damage=19.9");
  await expect(halvesLeft()).toHaveAttribute("width", "5");
  await page.locator("#damage").fill("0.9");
  await expect(halvesLeft()).toHaveAttribute("width", "100");
});

test("a smash starts critical", async ({ page, visit }) => {
  await visit("en/armor/?material=none");
  await pick(page, "attack", "mace");
  await expect(page.getByLabel("Critical hit")).toBeChecked();
  await expect(figure(page)).toHaveText("33");
  await page.getByLabel("Critical hit").uncheck();
  await page.reload();
  await expect(figure(page)).toHaveText("22");
  await expect(page.locator("[part=result]")).toContainText("Critical hit: No");
});

test("a weapon is picked by kind and material", async ({ page, visit }) => {
  await visit("en/armor/?material=none&weapon=iron_sword");
  await page.getByRole("radio", { name: "Iron Axe" }).click();
  await page.getByRole("radio", { name: "Netherite Axe" }).click();
  await expect(figure(page)).toHaveText("10");
});

test("on a phone a death is in sight in the threat table, and its row opens it as listed", async ({ page, visit }) => {
  await page.setViewportSize(PHONE);
  await visit("en/armor/?material=iron&threat=tnt&distance=7");
  await openAll(page, "#fold-survive");
  const row = page.locator("#fold-survive tr.bad", { hasText: "Charged creeper" });
  await row.scrollIntoViewIfNeeded();
  await expect(row.getByText("You die")).toBeInViewport({ ratio: 1 });
  await expect(page.getByRole("button", { name: "Silverfish" })).toBeHidden();
  await page.getByRole("button", { name: "Show all" }).click();
  await expect(page.getByRole("button", { name: "Silverfish" })).toBeVisible();
  await row.getByRole("button").click();
  await expect(figure(page)).toHaveText("74.8");
  await expect(figure(page)).toBeInViewport();
  await expect(option(page, "threat", "charged_creeper")).toBeChecked();
});

for (const path of [
  `es/armor/?threat=zombie&name-2=${"W".repeat(60)}&owned-chest=iron,protection:4;diamond`,
  "es/armor/?weapon=netherite_sword",
  "es/durability/?item=netherite_chestplate&percent=1000000&percent-tools=1000000",
]) {
  test(`at 320 px nothing is cut off or scrolls inside the page: ${path.slice(0, 34)}`, async ({ page, visit }) => {
    await page.setViewportSize({ width: 320, height: 640 });
    await visit(path);
    await openAll(page);
    const faults = await cutOff(page);
    expect(faults).toEqual([]);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
  });
}

test("a wide table keeps its row names in sight", async ({ page, visit }) => {
  await page.setViewportSize(PHONE);
  await visit("en/durability/");
  const last = page.locator(".root tbody tr").first().locator("td").last();
  await last.scrollIntoViewIfNeeded();
  await expect(page.getByRole("rowheader", { name: "25%" })).toBeInViewport({ ratio: 0.95 });
});

test("the plain game hides the mod, and the mod shows the plain figure", async ({ page, visit }) => {
  await visit("en/durability/");
  await page.getByRole("radio", { name: "Diamond Pickaxe" }).click();
  await pick(page, "unbreaking", "3");
  await expect(result(page)).toContainText(/31,220.*blocks on average.*In the plain game: 6,244/s);
  await expect(result(page)).not.toContainText(/median|deviation/i);
  await pick(page, "game", "plain");
  await expect(figure(page)).toHaveText("6,244");
  await expect(page.locator("#percent, [name=infinity], #fold-planner")).toHaveCount(0);
  await pick(page, "game", "modded");
  await expect(page.locator("#percent")).toHaveValue("500");
});

test("in Arabic a chart's marker keeps its percent sign beside its number", async ({ page, visit }) => {
  await visit("en/tooltip/?lang=ar");
  await openAll(page, "#fold-charts");
  const gap = await page.locator("#chart-by-armor circle + text").evaluate((label) => {
    const letters = [...label.textContent];
    const left = (place) => label.getExtentOfChar(place).x;
    const sign = left(letters.findIndex((letter) => /[%٪]/.test(letter)));
    return Math.min(
      ...letters.flatMap((letter, place) => (/\p{Nd}/u.test(letter) ? Math.abs(left(place) - sign) : [])),
    );
  });
  expect(gap).toBeLessThan(14);
});

test("a level for every piece keeps each one's own kind of protection", async ({ page, visit }) => {
  await visit("en/armor/?material=iron&protection=4&head-blast-protection=4&chest=elytra");
  await pick(page, "protection", "3");
  await expect(page.locator(".slot small")).toHaveText(["Blast Prot. III", "Protection III", "Protection III"]);
});

test("a chest starts with what the player wears", async ({ page, visit }) => {
  await visit("en/armor/?material=leather#wardrobe");
  await page.getByRole("button", { name: "+ Helmet" }).click();
  await expect(page.locator(".outfit li")).toHaveText([/Iron/, /Leather/, /Leather/, /Leather/]);
});

test("a listed blast says in the result that it is at its strongest", async ({ page, visit }) => {
  await visit("en/armor/?threat=creeper");
  await expect(result(page)).toContainText("Creeper at its strongest");
});
