import { readdirSync } from "node:fs";
import { downloadBy, expect, figure, live, openAll, ROOT, readText, result, test } from "../support/fixtures.mjs";

const LANGUAGES = {
  en: { real: "57.3%", stock: "59%", above: "62.6%", overTime: "Damage over time is not reduced", range: "1 to 60" },
  es: {
    real: "57,3 %",
    stock: "59 %",
    above: "62,6 %",
    overTime: "El daño prolongado no se reduce",
    range: "de 1 a 60",
  },
};
const ALL_LANGUAGES = readdirSync(`${ROOT}www/locales`).filter((name) => !name.includes("."));

for (const [lang, words] of Object.entries(LANGUAGES)) {
  test(`${lang}: the real figure beside the stock one`, async ({ page, visit }) => {
    await visit(`${lang}/tooltip/`);
    await expect(figure(page)).toHaveText(words.real);
    await expect(result(page)).toContainText(words.overTime);
    await expect(page.locator("[part=stock] .big")).toHaveText(words.stock);
    await page.locator("#armor").fill("1741");
    await expect(figure(page)).toHaveText(words.above);
    await page.locator("#level").fill("61");
    await expect(page.getByRole("alert")).toContainText(words.range);
    await expect(page.locator(".big")).toHaveCount(0);
  });
}

test("a bound shows everywhere, until the percent that the card asks for replaces it", async ({ page, visit }) => {
  await visit("en/tooltip/?armor=1400&level=50&difficulty=normal");
  await expect(page.locator(".big")).toHaveText(["at most 50.2%", "at most 51%"]);
  await expect(result(page)).toContainText("by at most 50.2%");
  await openAll(page);
  for (const chart of ["#chart-by-armor", "#chart-by-level"])
    await expect(page.locator(chart)).toContainText("(at most)");
  await expect(page.locator("#fold-answers .stats b")).toHaveText([/^≤\s201$/, /^≤\s51\.9%$/, /^≥\s2,084$/]);
  await expect(page.locator(".root")).not.toContainText("≈");
  const menu = page.locator("#fold-export-tooltip");
  await menu.locator("summary").click();
  await expect(menu.locator("textarea")).toHaveValue(/50\.2% \(at most\)/);
  expect(String(await downloadBy(page, menu.getByRole("button", { name: "SVG" })))).toMatch(/≤.{1,6}50\.2%/);
  const percent = result(page).locator("#stock-percent");
  await percent.pressSequentially("375");
  await expect(result(page).getByRole("alert")).toContainText("above the limit");
  await page.keyboard.press("Backspace");
  await expect(figure(page)).toHaveText("35.9%");
  // The curve over the other levels is still not known.
  for (const part of [".cards", "#fold-hit", "#fold-compare", "#fold-answers", "#chart-by-armor"])
    await expect(page.locator(part)).not.toContainText(/at most|≤|≥/);
});

test("the armor that makes up for a drop is a bound, or is left out", async ({ page, visit }) => {
  await visit("en/tooltip/?armor=250&level=9&difficulty=normal");
  await expect(page.locator(".note")).toContainText(/only ≤\s40\.2%\. You need ≥\s29 more/);
  await page.locator("#level").fill("17");
  await expect(page.locator(".note")).toHaveText(/At level 18.*%\.\s*$/);
});

test("one purchase in each column is compared as typed", async ({ page, visit }) => {
  await visit("en/tooltip/");
  await openAll(page, "#fold-compare");
  await page.locator("#armor-1").fill("1600");
  await expect(page.locator("#armor-2")).toHaveValue("1400");
  await page.locator("#mitigation-chance-2").fill("10");
  const verdict = page.locator(".choice-made");
  await expect(verdict).toContainText(/Build\sA takes 2\.7% less damage on average/);
  await page.locator("#difficulty").selectOption("normal");
  await expect(verdict).toContainText("The winner depends on the percent");
  await expect(page.locator("#compared-damage")).toHaveValue("40");
  await page.getByRole("button", { name: "Copy A to B" }).click();
  await page.locator("#armor-2").fill("1900");
  await expect(verdict).toContainText(/Build\sB takes ≤\s9\.1% less/);
});

test("the trap of the next level, and what more armor buys", async ({ page, visit }) => {
  await visit("en/tooltip/?armor=250&level=9&difficulty=hard&target=75");
  await expect(page.locator(".note").first()).toContainText(
    "At level 10, the same armor blocks only 47.3%. You need 29 more",
  );
  await expect(page.locator(".stats b")).toHaveText(["200", "58.3%", "750"]);
  await openAll(page);
  await expect(
    page
      .locator("#fold-hit")
      .getByRole("row", { name: /^Armor/ })
      .getByRole("cell")
      .first(),
  ).toHaveText("50");
  await page.locator("#target").fill("100");
  await expect(page.getByRole("alert")).toContainText("above the limit. Allowed: 0 to 99.99");
});

test("each of the 19 languages is fetched when it is picked", async ({ page, visit }) => {
  const fetched = [];
  page.on("request", (request) => fetched.push(...(request.url().match(/(?<=tooltip\.)[\w-]+(?=-\w+\.js)/) ?? [])));
  await visit("en/tooltip/");
  expect(fetched).toEqual(["en"]);
  expect(ALL_LANGUAGES).toHaveLength(19);
  for (const language of ALL_LANGUAGES) {
    await page.locator("#lang").selectOption(language);
    await expect(result(page)).toContainText(
      JSON.parse(readText(`www/locales/${language}/tooltip.json`)).text["true.title"],
    );
    await expect(page.locator(".root")).toHaveAttribute("dir", language === "ar" ? "rtl" : "ltr");
  }
  await page.locator("#lang").selectOption("de");
  await expect(page).toHaveURL(/lang=de/);
  await page.reload();
  await live(page);
  await expect(result(page)).toContainText(/57,3\s%.*1\.400/s);
});

test("a big hit is followed to the game's cap", async ({ page, visit }) => {
  await visit("en/tooltip/?armor=1400&level=50&difficulty=hard&damage=300");
  await expect(page.locator("#fold-hit").getByRole("row", { name: /^Armor/ })).toContainText("128");
  await expect(page.locator("#fold-hit .stats b")).toHaveText(["60", "60", "60", "500"]);
  await page.locator("[name=over-time]").check();
  await page.locator("#mitigation-chance").fill("50");
  await expect(page.locator("#fold-hit .stats b")).toHaveText(["300", "150", "225", "133"]);
});

test("two builds say which takes less, and what mitigation is worth", async ({ page, visit }) => {
  await visit("en/tooltip/?armor=1400&level=50&difficulty=hard&health=400&mitigation-chance-2=10");
  const verdict = page.locator(".choice-made");
  await expect(verdict).toContainText(/Build\sB takes 5% less.*10% more mitigation chance is worth 129 armor/s);
  await page.locator("#armor-1").fill("1600");
  await page.locator("#armor-2").fill("1400");
  await expect(verdict).toContainText(/Build\sA takes/);
  await page.locator("#difficulty").selectOption("normal");
  await expect(page.locator("#fold-compare .note")).toContainText("mitigation is worth more");
});

test("a compact view that offers a hit's inputs shows the hit", async ({ page, host }) => {
  await host(
    '<armorlab-tooltip view="compact" difficulty="hard" damage="300" resistance="20" inputs="damage"></armorlab-tooltip>',
  );
  await expect(page.locator(".root")).toContainText(/Not mitigated\s*60.*Resistance to this hit \(%\): 20/s);
});

test("two builds name the limit that decides a hit, and which lasts longer", async ({ page, visit }) => {
  await visit("en/tooltip/?armor=1400&level=50&difficulty=hard&damage=300&health=100&health-2=200&armor-2=1400");
  await expect(page.locator(".choice-made")).toContainText(
    /Build\sA takes 50% less.*A limit decides this hit \(Cap: 60%/s,
  );
  await visit("en/tooltip/?armor=1400&level=50&difficulty=hard&damage=20&health=100&health-2=200&armor-2=1000");
  await expect(page.locator(".choice-made")).toContainText(/Build\sA takes.*Build\sB lasts longer/s);
  await expect(page.locator(".choice-made")).not.toContainText("strength");
});

test("a compact view compares a second build that the editor fixed", async ({ page, host }) => {
  await host(
    '<armorlab-tooltip view="compact" damage="20" armor="900" armor-2="1200" inputs="armor,health-2"></armorlab-tooltip>',
  );
  await expect(page.locator(".choice-made")).toContainText(/Build\sB takes/);
  await expect(page.locator("#health-2")).toHaveAttribute("placeholder", "100");
});
