// The widgets and the site in their languages.

import { execFileSync } from "node:child_process";
import { cpSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { serveFolder } from "../../scripts/lib/static-server.mjs";
import { messagesOf } from "../../scripts/site/locales.mjs";
import { cutOff } from "../support/cut-off.mjs";
import { expect, figure, live, openAll, ROOT, result, TOOLS, test } from "../support/fixtures.mjs";

const MINECRAFT = TOOLS.filter((tool) => tool !== "tooltip");
const LANGUAGES = ["de", "en", "es", "es-MX", "fr", "it", "ja", "ko", "pl", "pt-BR", "ru", "zh-CN"];

for (const tool of MINECRAFT) {
  test(`${tool} has every language in its list, and keeps its state through them`, async ({ page, visit }) => {
    await visit(`en/${tool}/`);
    await openAll(page);
    expect(await page.locator("#lang option").evaluateAll((all) => all.map(({ value }) => value))).toEqual(LANGUAGES);
    const shown = await figure(page).textContent();
    for (const language of [...LANGUAGES, "en"]) {
      await page.locator("#lang").selectOption(language);
      await expect(page.locator(".root")).toHaveAttribute("lang", language);
      await expect(page.locator(".loading")).toHaveCount(0);
      await expect(page.locator(".root")).not.toContainText(/\{\w+\}|undefined|NaN/);
      await expect(page.locator("#lang-hint")).toHaveCount(language === "en" ? 0 : 1);
    }
    await expect(figure(page)).toHaveText(shown);
  });

  test(`${tool} loads one language only, though its page is in another`, async ({ page, site, visit }) => {
    site.sent.length = 0;
    await visit(`en/${tool}/?lang=ru`);
    await openAll(page);
    const loaded = site.sent.flatMap(([name]) => name.match(/^lib\/\w+\.([a-z]{2})-/)?.[1] ?? []);
    expect(new Set(loaded)).toEqual(new Set(["ru"]));
  });
}

test("a picked language goes on to the next calculator, and a site language replaces it", async ({ page, visit }) => {
  await visit("en/armor/?material=iron&damage=20");
  await page.locator("#lang").selectOption("de");
  await expect(page).toHaveURL(/lang=de/);
  await page.getByRole("link", { name: "Anvil" }).click();
  await expect(result(page)).toContainText("Diamantschwert");
  await page.getByRole("link", { name: "Português" }).click();
  await expect(result(page)).toContainText("Espada de Diamante");
  await page.locator("#lang-hint").evaluate((link) => location.assign(link.href));
  await expect(page.locator("#translations")).toContainText("www/locales/");
});

for (const [locale, folder, words] of [
  ["de-AT", "en", "Du stirbst"],
  ["es-MX", "es", "37.84"],
  ["es-AR", "es", "37,84"],
]) {
  test(`a browser in ${locale} gets the calculators in its language`, async ({ browser, site }) => {
    const page = await browser.newPage({ locale });
    await page.goto(site.url, { waitUntil: "commit" });
    await expect(page).toHaveURL(`${site.url}${folder}/`);
    await live(page);
    await page.locator(".questions a").first().click();
    await expect(result(page)).toContainText(words);
    await page.close();
  });
}

for (const [locale, mark, other] of [
  ["es-MX", /\d\.\d/, /\d,\d\d?(?!\d)/],
  ["es-AR", /\d,\d/, /\d\.\d\s?%/],
]) {
  test(`a browser in ${locale} gets one decimal mark, wherever it lands`, async ({ browser, site }) => {
    for (const path of ["es/", "es/armor/", "es/tooltip/", "frame/?tool=tooltip"]) {
      const page = await browser.newPage({ locale });
      await page.goto(site.url + path);
      await live(page);
      await expect(result(page)).toContainText(mark);
      for (const guide of await page.locator(".guide").all()) await expect(guide).not.toContainText(other);
      await page.close();
    }
  });
}

test("the builder keeps a language from one calculator to the next, for the link too", async ({ page, visit }) => {
  await visit("en/embed/?material=iron&lang=fr&host=html");
  await page.locator("#tool").selectOption("anvil");
  await expect(page.locator("#snippet")).toHaveValue(/<armorlab-anvil .*lang="fr".*Ouvrir dans Armorlab/s);
});

test("an estimate's hearts take the plural of a fraction", async ({ page, host }) => {
  const widget = (lang) =>
    `<armorlab-armor view="compact" edition="bedrock" material="none" damage="10" breach="1" lang="${lang}"></armorlab-armor>`;
  await host(["pt-BR", "ru"].map(widget).join(""));
  await expect(page.locator(".verdict")).toHaveText([/5,0 corações/, /5,0 сердца/]);
});

test("Mexico gets its own terms and decimal point, and other countries Spain's", async ({ page, host }) => {
  const widget = (lang) =>
    `<armorlab-durability lang="${lang}" view="compact" item="casco de hierro" unbreaking="3"></armorlab-durability>`;
  await host(["es-MX", "es-AR"].map(widget).join(""));
  await expect(result(page)).toHaveText([/235\.71.*Yelmo de hierro/s, /235,71.*Casco de hierro/s]);
});

for (const [lang, damage, height, yes] of [
  ["de", "1.000,5 Herzen", "23 Blöcke", "ja"],
  ["fr", "1\u202f000,5 cœurs", "23 blocs", "oui"],
  ["it", "1.000,5 cuori", "23 blocchi", "sì"],
  ["pl", "1 000,5 serca", "23 bloki", "tak"],
  ["pt-BR", "1.000,5 corações", "23 blocos", "sim"],
  ["ru", "1 000,5 Сердца", "23 блока", "да"],
  ["ja", "ハート１，０００．５個", "23ブロック", "はい"],
  ["ko", "1,000.5 하트", "23칸", "예"],
  ["zh-CN", "1,000.5颗心", "23格", "是"],
  ["de", "1000,5 corazones", "23 blocks", "sí"],
]) {
  test(`${lang} reads "${damage}", "${height}" and "${yes}"`, async () => {
    const core = await import(`${ROOT}dist/lib/core.js`);
    await core.default();
    const { fields } = core.readLink({
      tool: "armor",
      query: String(new URLSearchParams({ lang, damage, height, totem: yes })),
    });
    const value = (name) => fields.find((field) => field.name === name).value;
    expect(["damage", "height", "totem"].map(value)).toEqual(["2001", "23", "true"]);
  });
}

for (const lang of LANGUAGES) {
  test(`in ${lang} every name that is shown can be typed, in any letter case`, async () => {
    const core = await import(`${ROOT}dist/lib/core.js`);
    await core.default();
    for (const tool of MINECRAFT) {
      const read = (params) => core.readLink({ tool, query: String(new URLSearchParams({ lang, ...params })) }).fields;
      const { names } = messagesOf(tool, lang);
      const lists = new Map(
        read({})
          .filter(({ kind, group }) => kind === "choice" && names[group])
          .map((field) => [String(field.choices), field]),
      );
      for (const { name, group, choices } of lists.values())
        for (const id of choices) {
          const typed = names[group][id].split("|")[0].toLowerCase();
          expect
            .soft(read({ [name]: typed }).find((field) => field.name === name).value, `${tool} ${name}=${typed}`)
            .toBe(id);
        }
    }
  });
}

test("a page that got English before still has its English names read", async ({ page, host }) => {
  await host('<armorlab-armor view="compact" material="No armor" threat="Warden, melee"></armorlab-armor>', {
    lang: "de",
  });
  await expect(figure(page)).toHaveText("30");
});

test("Russian counts its hits in three forms", async ({ page, host }) => {
  const kill = (victim) => `<armorlab-fight view="compact" weapon="diamond_axe" victim="${victim}"></armorlab-fight>`;
  await host(["chicken", "zombie", "enderman"].map(kill).join(""), { lang: "ru" });
  await expect(page.locator(".figure-line")).toHaveText([/^1удар[^ао]/, /^3удара/, /^5ударов/]);
});

const NARROW = [
  "armor/?",
  "armor/?threat=zombie&blast-protection=4&owned-chest=iron,protection:4;diamond",
  "armor/?weapon=netherite_sword",
  "armor/?attack=mace",
  "armor/?height=30&feather-falling=4",
  "armor/?attack=explosion",
  "durability/?item=netherite_chestplate&percent=500&percent-tools=300",
  "anvil/?item=diamond_boots&blast-protection=4&depth-strider=3&own=unbreaking:2&pieces=book,mending",
  "fight/?",
  "fight/?question=outlast&threats=vex:2&heal=golden_apple",
  "fight/?question=duel",
];
for (const lang of (process.env.NARROW ?? "de,ru,pt-BR").split(",")) {
  for (const path of NARROW) {
    test(`at 320 px nothing is cut off in ${lang}: ${path.slice(0, 30)}`, async ({ page, visit }) => {
      await page.setViewportSize({ width: 320, height: 640 });
      await visit(`pt-BR/${path}&lang=${lang}`);
      await openAll(page);
      expect(await cutOff(page)).toEqual([]);
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
    });
  }
}

test("a made-up language needs only its folder", async ({ page, folder }) => {
  test.slow();
  for (const path of ["www", "scripts", "LICENSE-MIT", "LICENSE-APACHE"])
    cpSync(join(ROOT, path), join(folder, path), { recursive: true });
  symlinkSync(join(ROOT, "node_modules"), join(folder, "node_modules"));
  const newLanguage = join(folder, "www/locales/qaa");
  cpSync(join(ROOT, "www/locales/en"), newLanguage, { recursive: true });
  for (const file of readdirSync(newLanguage, { recursive: true }).filter((name) => name.includes(".")))
    writeFileSync(
      join(newLanguage, file),
      readFileSync(join(newLanguage, file), "utf8").replaceAll("Iron", "Zork").replaceAll("You survive", "Oo"),
    );
  writeFileSync(join(newLanguage, "language.json"), '{ "name": "Zorkish", "direction": "rtl" }');
  writeFileSync(join(newLanguage, "typed.txt"), "♥=blip\r\n");
  execFileSync("node", ["scripts/site/build.mjs"], { cwd: folder, stdio: "pipe" });

  const site = await serveFolder(join(folder, "dist"));
  await page.goto(`${site.url}en/armor/`);
  await expect(page.locator("#lang option", { hasText: "Zorkish" })).toBeAttached();
  await page.getByRole("link", { name: "Zorkish" }).click();
  await expect(page.locator("html")).toHaveAttribute("dir", "rtl");
  await expect(page.locator(".guide")).toContainText("Zork stops 56%");
  await page.goto(`${site.url}qaa/armor/?material=zork&damage=10+blip`);
  await live(page);
  await expect(result(page)).toContainText(/16.*Oo with 2 hearts/s);
  await page.locator("#share").click();
  await expect(page.getByRole("link", { name: "Embed" }).last()).toHaveAttribute("href", /qaa\/embed/);
  expect(readFileSync(join(folder, "dist/wiki/armorlab-single-file.xml"), "utf8")).toContain("Armorlab/texts-qaa.js");
  site.close();
});
