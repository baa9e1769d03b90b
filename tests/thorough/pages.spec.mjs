import { expect, figure, live, openAll, option, readText, result, TOOLS, test } from "../support/fixtures.mjs";

const EXAMPLES = {
  armor: "1,01",
  durability: "7805",
  anvil: "23",
  enchanting: "33,1 %",
  fight: "4",
  kit: "190",
  tooltip: "57,3 %",
};
/** Links that fill every section. */
const BUSY = {
  armor: "?threat=creeper&protection=4&resistance=9&health=x&loadout-3=gold&owned-feet=iron;diamond,feather_falling:4",
  durability: "?item=elytra&percent=75&unbreaking=1&seed=1&runs=100&percent-tools=300",
  anvil: "?item=bow&power=5&mending=1&own=infinity:1&pieces=book,power:4;bow,flame,damage:3;trident&ignore-conflicts=1",
  enchanting: "?item=golden_pickaxe&efficiency=5&fortune=2&bookshelves=15&slot=x",
  fight: "?question=outlast&threat=iron_golem&threats=vex:2&heal=healing&totems=1&potions=regeneration&thorns=1",
  kit: "?head=turtle,protection:9&feet=iron,feather_falling:4,damage:9,penalty:1&main-hand=mace,density:5&hotbar-3=shears&books=density:5;mending&totems=1&health=x",
  tooltip: "?armor=400&level=17",
};

test("the front page leads to the visitor's language", async ({ browser, site }) => {
  for (const [locale, folder] of [
    ["es-MX", "es"],
    ["pt-PT", "pt-BR"],
    ["ja", "en"],
  ]) {
    const page = await browser.newPage({ locale });
    await page.goto(site.url, { waitUntil: "commit" });
    await expect(page).toHaveURL(`${site.url}${folder}/`);
    await page.close();
  }
});

for (const tool of TOOLS) {
  test(`${tool}: the example and the guide show with scripts off`, async ({ browser, site }) => {
    const page = await browser.newPage({ javaScriptEnabled: false });
    await page.goto(`${site.url}es/${tool}/`);
    await expect(figure(page)).toHaveText(EXAMPLES[tool]);
    await expect(page.getByRole("heading", { name: "Errores frecuentes" })).toBeVisible();
    await expect(page.locator("meta[name=description]")).toHaveAttribute("content", /.{80}/);
    expect(readText(`dist/es/${tool}/index.html`)).not.toMatch(/NaN|undefined|(?<!\$)\{\w+\}/);
    await page.close();
  });

  test(`${tool}: nothing moves or changes when the widget takes over`, async ({ page, site }) => {
    const held = new Promise((resolve) => page.route("**/*.wasm", resolve));
    await page.goto(`${site.url}en/${tool}/`, { waitUntil: "domcontentloaded" });
    await expect(page.locator(".static")).toHaveCSS("display", "flex");
    await expect(page.locator("main")).toHaveCSS("max-width", "1120px");
    const boxes = () =>
      page
        .locator("[part=result], select, input, .guide")
        .evaluateAll((all) => all.map((one) => [one.getBoundingClientRect().toJSON(), one.value, one.checked]));
    const before = await boxes();
    await (await held).continue();
    await live(page);
    expect(await boxes()).toEqual(before);
  });

  test(`${tool}: a page whose wasm fails says so, and shows no figure for the link`, async ({ page, site }) => {
    await page.route("**/*.wasm", (route) => route.abort());
    await page.goto(`${site.url}es/${tool}/${BUSY[tool] ?? ""}`);
    await expect(page.getByRole("alert")).toContainText("No se pudo cargar");
    await expect(result(page)).toBeHidden();
  });
}

const PAGES = [
  ...TOOLS.map((tool) => `${tool}/${BUSY[tool] ?? ""}`),
  "enchanting/?hint=efficiency:4&fortune=3",
  "enchanting/?enchantment=efficiency&price=30&cured=true",
  "fight/?weapon=bow&weapons=mace",
  "fight/?question=duel&heal=golden_apple",
  "embed/?host=html",
  "",
];
for (const [path, lang, colorScheme, width] of PAGES.flatMap((path) => [
  [path, "es", "light", 320],
  [path, "en", "dark", 1280],
])) {
  test(`${lang}/${path.split(/[&]/)[0]} at ${width} px, ${colorScheme}: axe finds nothing, and nothing scrolls sideways`, async ({
    page,
    site,
  }) => {
    await page.setViewportSize({ width, height: 800 });
    await page.emulateMedia({ colorScheme });
    await page.goto(`${site.url}${lang}/${path}`, { waitUntil: "networkidle" });
    if (path) {
      await live(page);
      await openAll(page);
      await openAll(page, "details.minor");
    }
    await page.evaluate(readText("node_modules/axe-core/axe.min.js"));
    const { violations } = await page.evaluate(() => window.axe.run({ rules: { "target-size": { enabled: true } } }));
    expect(
      violations.map(({ id, nodes }) => [
        id,
        nodes.slice(0, 3).map(({ html, failureSummary }) => `${html} ${failureSummary}`),
      ]),
    ).toEqual([]);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(width);
  });
}

test("a result is announced once the typing pauses", async ({ page, visit }) => {
  await page.clock.install();
  await visit("en/armor/?material=iron");
  await page.clock.pauseAt(Date.now() + 600_000);
  await page.locator("#damage").clear();
  await page.locator("#damage").pressSequentially("20");
  await expect(page.locator(".announcer")).toBeEmpty();
  await page.clock.runFor(2000);
  await expect(page.locator(".announcer")).toContainText("16 damage taken. You survive with 2 hearts.");
});

test("the keyboard alone picks a set and opens a section", async ({ page, visit }) => {
  await visit("en/armor/?material=netherite&damage=20");
  await option(page, "breach", "0").focus();
  await page.keyboard.press("Tab");
  await page.keyboard.press("ArrowLeft");
  await expect(figure(page)).toHaveText("8");
  await option(page, "resistance", "0").focus();
  // Past the two buttons of the saved kits.
  for (const key of ["Tab", "Tab", "Tab", "Enter"]) await page.keyboard.press(key);
  await expect(page.getByLabel("Absorption")).toBeVisible();
});
