import { downloadBy, expect, figure, live, openAll, option, pick, result, test } from "../support/fixtures.mjs";

const verdict = (page) => result(page).locator(".verdict");
const ways = (page) => page.locator("[part=ways]");

test("the example gives the best way in a sentence, with its cost and its charts", async ({ page, visit }) => {
  await visit("en/enchanting/");
  await expect(verdict(page)).toHaveText(
    /^Feather Falling.IV: 1 in 3 tries at level 24.–.26, but 1 in 36 at level 30\.$/,
  );
  await expect(result(page)).toContainText("Bottom slot, with 12 bookshelves.");
  await expect(page.getByRole("row", { name: "Tries" })).toHaveText(/3\s*6/);
  await expect(ways(page)).toContainText("34.3% · Bottom slot, with 11 bookshelves · level 23");
  await openAll(page);
  await expect(page.locator("#chart-byBookshelves")).toContainText("12: 33.1%");
  await expect(page.locator("#chart-byLevel")).toContainText("23: 34.3%");
  await page.locator("#bookshelves").selectOption("15");
  await expect(figure(page)).toHaveText("2.7%");
  await page.locator("#bookshelves").selectOption("");
  await expect(figure(page)).toHaveText("33.1%");
});

test("the example's wish stays behind, a rival replaces its rival, and a reader's wish is never lost", async ({
  page,
  visit,
}) => {
  await visit("en/enchanting/");
  await pick(page, "item-kind", "diamond_pickaxe");
  await pick(page, "silk-touch", "1");
  await pick(page, "fortune", "3");
  await expect(page).toHaveURL(/\?item=diamond_pickaxe&fortune=3$/);
  await pick(page, "item-kind", "diamond_sword");
  await expect(result(page)).toContainText(/Not counted.*Fortune.III/);
  await pick(page, "item-kind", "book");
  await expect(verdict(page)).toContainText(/Fortune.III: 1 in/);
});

test("a hint that the bottom slot cannot show picks its own slot", async ({ page, visit }) => {
  await visit("en/enchanting/?question=offer&item=iron_pickaxe");
  await page.locator("#hint").selectOption("efficiency:2");
  await expect(option(page, "slot", "2")).toBeChecked();
  await expect(verdict(page)).toContainText(/Likeliest with it: Unbreaking \(.*Nothing else: \d/);
});

test("a wish past the table says where each part comes from, and offers what the table can give", async ({
  page,
  visit,
}) => {
  await visit("en/enchanting/?item=diamond_pickaxe&efficiency=5&unbreaking=3&mending=1");
  await expect(ways(page)).toContainText(/At an anvil, 2 × Efficiency.IV make Efficiency.V/);
  await expect(ways(page)).toContainText("1 in 60 new librarians sell it");
  await page.getByRole("button", { name: "Try for Efficiency IV, Unbreaking III: 4 in 10" }).click();
  await expect(verdict(page)).toContainText("4 in 10 tries at level 30");
  await page.getByRole("link", { name: "Plan the books at the anvil" }).click();
  await expect(page).toHaveURL(/anvil\/\?item=diamond_pickaxe&efficiency=4&unbreaking=3$/);
});

for (const [query, says] of [
  ["item=diamond_axe&sharpness=4", /for each book.*Out of a table's reach for this item: Sharpness.IV/s],
  ["item=elytra&unbreaking=3", /for each book.*does not take this item/s],
  ["item=bow,power:1&flame=1", /for each book.*already enchanted/s],
  ["item=diamond_pickaxe&fortune=3&bookshelves=9", /never comes with the bookshelves.*Try for Fortune.II:/s],
  ["mending=1", /1\.7%.*1 in 60 new librarians/s],
  ["soul-speed=3", /Bartering with piglins: 1 in 281 gold ingots/],
  ["item=mace&wind-burst=3", /Ominous vaults.*4 × Wind Burst.I make/s],
  ["item=diamond_pickaxe&fortune=3&silk-touch=1", /These conflict: Fortune.III, Silk Touch/],
  ["item=iron_sword&sharpness=1&bookshelves=2&slot=3", /≈.*Approximate/s],
  ["item=diamond_pickaxe&hint=efficiency:1", /never shows that enchantment/],
  ["edition=bedrock&item=diamond_pickaxe&fortune=3", /^\s*Bedrock's odds are not known[^%]*$/],
  ["edition=bedrock&enchantment=fortune&book-level=3&price=11", /No offer for this book is cheaper than 11[^%]*$/],
  ["edition=1.20.1&item=mace&density=1", /There is no figure for “Mace”/],
]) {
  test(`${query} is answered as it was asked`, async ({ page, visit }) => {
    await visit(`en/enchanting/?${query}`);
    await expect(result(page)).toHaveText(says);
  });
}

test("a hint changes the odds, and every enchantment's go to a spreadsheet", async ({ page, visit }) => {
  await visit("en/enchanting/?item=diamond_pickaxe&fortune=3");
  await expect(figure(page)).toHaveText("19.4%");
  await pick(page, "question", "offer");
  await page.locator("#hint").selectOption("efficiency:4");
  await expect(figure(page)).toHaveText("15.9%");
  await openAll(page, "#fold-export-enchantments");
  await page.getByRole("button", { name: "CSV" }).click();
  const csv = String(await downloadBy(page, page.getByRole("button", { name: "Download" })));
  expect(csv).toContain("Fortune,22.7%,,6.8%,15.9%,");
  await page.locator("#level").selectOption("17");
  await expect(option(page, "slot", "2")).toBeChecked();
});

test("a librarian's price is ranked and discounted", async ({ page, visit }) => {
  await visit("es/enchanting/?item=bow&mending=1");
  await pick(page, "question", "librarian");
  await expect(verdict(page)).toContainText(/1 de cada 60 intentos.*138/);
  await page.locator("#price").fill("2o");
  await expect(page.getByRole("alert")).toBeVisible();
  await page.locator("#price").fill("26 esmeraldas");
  await page.getByLabel("He curado").check();
  await expect(result(page)).toContainText(
    /Normal.*barato que el 40.%.*caro que el 53.%.*pagas 1 recién curado y 6 más/s,
  );
});

test("an article gets a figure, odds by level and a chart", async ({ page, host }) => {
  const boots = 'item="diamond_boots" feather-falling="4"';
  await host(`<armorlab-enchanting id="figure" view="inline" ${boots} level="30"></armorlab-enchanting>
    <armorlab-enchanting id="rerolls" view="inline" enchantment="mending" show="tries"></armorlab-enchanting>
    <armorlab-enchanting id="table" view="table" ${boots} rows="level:23;30"></armorlab-enchanting>
    <armorlab-enchanting id="drawn" view="chart" ${boots}></armorlab-enchanting>`);
  await live(page);
  await expect(result(page.locator("#figure"))).toHaveText("2.74%");
  await expect(result(page.locator("#rerolls"))).toHaveText("60");
  await expect(page.locator("#table tbody tr")).toHaveText([/23\s*34\.3\d?%/, /30\s*2\.74%/]);
  await expect(page.locator("#table")).toContainText("the last slot that can show it");
  await expect(page.locator("#drawn polyline").first()).toBeAttached();
});
