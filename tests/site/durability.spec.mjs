import { expect, figure, live, pick, result, test } from "../support/fixtures.mjs";

const LANGUAGES = {
  en: {
    mean: "7,805",
    row: /75%\s*1,170\.9 ± 12\s*4,683\.2 ± 105\s*0\.75×\s*1\s*25\s*always 1, and 33\.33% one more\s*1\.33/,
    spread: "6,021 to 6,471",
    roll: "Roll with a fresh seed",
  },
  es: {
    mean: "7805",
    row: /75\s%\s*1170,9 ± 12\s*4683,2 ± 105\s*0,75×\s*1\s*25\s*siempre 1, y otro el 33,33\s% de las veces\s*1,33/,
    spread: "6021 y 6471",
    roll: "Simular con semilla nueva",
  },
};

for (const [lang, words] of Object.entries(LANGUAGES)) {
  test(`${lang}: the lifetime and the matrix`, async ({ page, visit }) => {
    await visit(`${lang}/durability/`);
    await expect(figure(page)).toHaveText(words.mean);
    await expect(page.locator("tbody tr").nth(2)).toHaveText(words.row);
    await page.locator("#percents").fill("250, 7.5x");
    await expect(page.locator("tbody tr")).toHaveCount(11);
    await page.locator("#item").selectOption("diamond_pickaxe");
    await page.locator("#percent").fill("100");
    await pick(page, "unbreaking", "3");
    await expect(result(page)).toContainText(words.spread);
  });

  test(`${lang}: a roll's seed goes in the link, which repeats it`, async ({ page, visit }) => {
    await visit(`${lang}/durability/`);
    await page.locator("#fold-simulation > summary").click();
    await page.getByRole("button", { name: words.roll }).click();
    await expect(page.locator("progress")).toHaveAttribute("value", "10000");
    await expect(page).toHaveURL(/seed=\d+/);
    const found = await page.locator("[part=simulation]").textContent();
    expect(found).toContain(words.mean);
    await page.reload();
    await live(page);
    await expect(page.locator("[part=simulation]")).toHaveText(found);
  });
}

test("a long simulation can be stopped, and too long a one is refused", async ({ page, visit }) => {
  await visit("en/durability/?item=netherite_axe&percent=4000&runs=1000000&seed=1");
  await page.getByRole("button", { name: "Stop" }).click();
  await expect(page.locator("#fold-simulation")).toContainText(/Stopped at [\d,]+ of 1,000,000/);
  await page.locator("#percent").fill("2147483647");
  await expect(page.getByRole("alert")).toContainText("100,000,000,000");
});

test("a stopped simulation's link repeats its figures", async ({ page, visit }) => {
  await visit("en/durability/?item=netherite_axe&percent=4000&runs=1000000&seed=1");
  await expect(page.locator("[part=simulation]")).toBeVisible();
  await page.getByRole("button", { name: "Stop" }).click();
  await expect(page).not.toHaveURL(/runs=1000000/);
  const figures = page.locator("[part=simulation], #chart-histogram, #chart-running-mean");
  const found = await figures.allTextContents();
  await page.reload();
  await live(page);
  await expect(page.locator("#fold-simulation")).toContainText("Done");
  expect(await figures.allTextContents()).toEqual(found);
});

test("repairs and Mending lead with an answer", async ({ page, visit }) => {
  await visit("en/durability/?item=netherite_pickaxe&unbreaking=3&penalty=0");
  await page.locator("#fold-mending > summary").click();
  await expect(page.locator(".advice")).toHaveText([
    /^Best: combine.*2,030 of 2,030 for 2 levels.*use 4 × Netherite Ingot\. That restores 2,028 of 2,030 for 4 levels\.$/,
    "On average, one coal ore every 8 blocks is enough.",
  ]);
  await page.locator("#penalty").selectOption("63");
  await expect(page.locator("#fold-repair .advice")).toContainText("Too Expensive!");
  await page.locator("#item").selectOption("elytra");
  await expect(page.locator("#penalty")).toHaveValue("0");
  await expect(page.locator("#fold-mending .advice")).toContainText("every 56 seconds");
});

test("loading a paste can be undone, after loading it twice too", async ({ page, visit }) => {
  await visit("en/durability/?item=bow&percent-bows=50");
  await page.locator("#paste").fill("ig:dm_percent_tools=300");
  await page.getByRole("button", { name: "Load" }).dblclick();
  await expect(page.locator("#percent-bows")).toHaveValue("0");
  await page.getByRole("button", { name: "Undo" }).click();
  await expect(page).toHaveURL(/\?item=bow&percent-bows=50$/);
});

test("with reduced motion, the charts wait for the end of the run", async ({ page, visit }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await visit("en/durability/?item=netherite_axe&percent=4000&runs=1000000&seed=1");
  await expect(page.locator("progress")).not.toHaveAttribute("value", "0");
  await expect(page.locator("#chart-histogram")).toHaveCount(0);
  await page.getByRole("button", { name: "Stop" }).click();
  await expect(page.locator("#chart-histogram")).toBeVisible();
});

test("special lives are said in words", async ({ page, visit }) => {
  await visit("en/durability/?item=elytra&percent=75");
  await expect(result(page)).toContainText(/5 min 23 sec.*destroys the elytra: 25%.*simple formula/s);
  await page.getByLabel("Mod's rule: never wears").check();
  await expect(figure(page)).toHaveText("Never breaks");
});

test("the kind of use sets the wear", async ({ page, visit }) => {
  await visit("en/durability/?item=iron_axe");
  await page.locator("#use").selectOption("hit_entity");
  await expect(figure(page)).toHaveText("125");
  await page.locator("#item").selectOption("iron_chestplate");
  await page.getByLabel("Damage", { exact: true }).fill("20");
  await expect(figure(page)).toHaveText("48");
});

test("the smallest percent for a number of uses", async ({ page, visit }) => {
  await visit("en/durability/?item=diamond_axe&percent=500&uses=7805");
  await expect(page.locator("#fold-target .stats b")).toHaveText(["49.8%", "500%", "520%"]);
});

test("the planner loads pasted commands, and writes them back", async ({ page, visit }) => {
  await visit("en/durability/?percent-bows=50");
  await page
    .locator("#paste")
    .fill("\ufeff/gamerule ig:dm_percent_tools 300\r\n\r\nnonsense\r\n gamerule ig:dm_infinity_elytra true ");
  await page.getByRole("button", { name: "Load" }).click();
  await expect(page.getByRole("alert")).toHaveText("Line 3: It is not a /gamerule command of this mod.");
  await page.getByLabel("Swords: Single use").check();
  await expect(page.locator("#commands")).toHaveValue("/gamerule ig:dm_single_use_swords true");
  await page.getByRole("button", { name: "new world" }).click();
  await expect(page.locator("#commands")).toHaveValue(
    "/gamerule ig:dm_single_use_swords true\n/gamerule ig:dm_percent_tools 300\n/gamerule ig:dm_infinity_elytra true",
  );
  await expect(page.getByRole("row", { name: "Diamond Axe" })).toContainText(/4,683.*ig:dm_percent_tools/s);
  await expect(page).toHaveURL(/percent-tools=300/);
});

test("a life in hits says that it leaves out the wear of Thorns", async ({ page, visit }) => {
  const thorns = page.getByText("Thorns wears a piece further");
  await visit("en/durability/?item=iron_chestplate,thorns:2");
  await expect(thorns).toBeVisible();
  await page.locator("#use").selectOption("thorns_trigger");
  await expect(thorns).toHaveCount(0);
  await visit("en/kit/?chest=iron,thorns:2");
  await expect(thorns).toBeAttached();
});

test("every view for articles names an item's enchantments, and the wear of Thorns once", async ({ page, host }) => {
  const item = 'item="iron_chestplate,mending:1,thorns:2"';
  for (const view of ['view="inline"', 'view="table" rows="unbreaking"', 'view="chart"', 'view="table"']) {
    await host(`<armorlab-durability ${item} ${view}></armorlab-durability>`);
    if (view.includes("inline")) await page.getByRole("button").click();
    const visible = (text) => page.getByText(text).filter({ visible: true });
    await expect(visible("Thorns wears a piece further"), view).toHaveCount(1);
    if (view !== 'view="table"') await expect(visible(/Mending.*Thorns II/), view).toHaveCount(1);
  }
});
