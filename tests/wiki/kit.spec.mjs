// Follows docs/mediawiki.md in a real wiki.

import { join } from "node:path";
import { test as base, expect, figure, openAll, ROOT, readText } from "../support/fixtures.mjs";
import { startWiki } from "./mediawiki.mjs";

const test = base.extend({
  wiki: [
    async ({ workerFolder }, use) => {
      const wiki = await startWiki(workerFolder);
      await use(wiki);
      wiki.stop();
    },
    { scope: "worker" },
  ],
  /** A browser of its own, since one that has seen the wiki keeps the old list of gadgets for five minutes. */
  admin: async ({ browser }, use) => {
    const page = await browser.newPage();
    await use(page);
    await page.close();
  },
});
test.describe.configure({ mode: "serial" });

const ARTICLE = `{{Armorlab armor|material=diamond|protection=4}}
{{Armorlab durability|item=diamond_axe|percent=500|view=compact}}
{{Armorlab tooltip}}`;
const FIGURES = ["1.08", "7,805", "57.3%"];

async function importAsAdmin(page, wiki, file) {
  await page.goto(wiki.page("Special:UserLogin", "&returnto=Special:Import"));
  await page.locator("[name=wpName]").fill("Admin");
  await page.locator("[name=wpPassword]").fill(wiki.password);
  await page.locator("#wpLoginAttempt").click();
  await page.locator("[name=xmlimport]").setInputFiles(join(ROOT, "dist/wiki", file));
  await page.getByLabel("Interwiki prefix").fill("armorlab");
  await page.getByRole("button", { name: "Upload file" }).click();
  await expect(page.getByText("Import finished!")).toBeVisible();
}

async function save(page, wiki, title, text) {
  await page.goto(wiki.page(title, "&action=edit"));
  await page.locator("#wpTextbox1").fill(text);
  await page.locator("#wpSave").click();
  await expect(page.locator("#wpTextbox1")).toHaveCount(0);
}

test("once the kit is imported and pointed at a site, all three templates compute", async ({
  page,
  admin,
  wiki,
  site,
}) => {
  await importAsAdmin(admin, wiki, "armorlab-kit.xml");
  const [definition] = readText("docs/mediawiki.md").match(/\* armorlab\[.*/);
  expect(readText("dist/wiki/armorlab-kit.xml")).toContain(definition);
  await save(admin, wiki, "MediaWiki:Gadgets-definition", definition);
  await save(admin, wiki, "MediaWiki:Gadget-armorlab-site.js", `mw.config.set("armorlabSite", "${site.url}");`);
  wiki.edit("Armor", ARTICLE);
  await page.goto(wiki.page("Armor"));
  await expect(figure(page)).toHaveText(FIGURES);
  await expect(page.getByRole("alert")).toHaveCount(0);
  await page.locator("#damage").fill("20");
  await expect(figure(page).first()).toHaveText("2.88");
  await page.goto(wiki.page("Template:Armorlab armor"));
  await expect(page.getByRole("row", { name: /^resistance / })).toContainText("0 to 255");
});

test("with scripts off the fallback shows", async ({ browser, wiki }) => {
  const page = await browser.newPage({ javaScriptEnabled: false });
  await page.goto(wiki.page("Armor"));
  await expect(page.locator(".armorlab")).toHaveText(Array(3).fill("This calculator needs JavaScript."));
  await page.close();
});

test("a page with no calculator fetches nothing of ours", async ({ page, wiki, site }) => {
  site.sent.length = 0;
  await page.goto(wiki.page("Main Page"));
  await page.waitForFunction(() => window.mw?.loader.getState("ext.gadget.armorlab") === "ready");
  await page.waitForLoadState("networkidle");
  expect([site.sent, await page.locator("script[type=module]").count()]).toEqual([[], 0]);
});

test("a live preview mounts them again", async ({ page, wiki }) => {
  await page.goto(wiki.page("Armor", "&action=edit"));
  await page.waitForFunction(() => window.mw?.loader.using);
  await page.evaluate(async () => {
    await window.mw.loader.using("mediawiki.action.edit.preview");
    window.samePage = true;
  });
  for (const [text, figures] of [
    [ARTICLE, FIGURES],
    ["{{Armorlab armor|material=iron|damage=20}}", ["16"]],
  ]) {
    await page.locator("#wpTextbox1").fill(text);
    await page.locator("#wpPreview").click();
    await expect(figure(page)).toHaveText(figures);
  }
  expect(await page.evaluate(() => window.samePage)).toBe(true);
});

test("the builder's snippet and exported wikitext render right, whatever a name holds", async ({
  page,
  wiki,
  visit,
}) => {
  const name = `a|b {{c}} <i>"d"</i> [[e]] ''f'' ~~~~ http://g.h !! __TOC__`;
  const query = new URLSearchParams({ material: "iron", damage: "20", "name-1": name });
  await visit(`es/armor/?${query}`);
  await openAll(page, "#fold-export-loadouts");
  const section = page.locator("#fold-compare");
  const cells = await section.locator("tbody :is(th, td)").allTextContents();
  const wikitext = await section.locator("textarea").inputValue();
  await visit(`es/embed/?${query}&view=full`);
  wiki.edit("Exported", `${wikitext}\n${await page.locator("#snippet").inputValue()}`);

  await page.goto(wiki.page("Exported"));
  await expect(page.locator(".wikitable :is(th[scope=row], td)")).toHaveText(cells);
  expect(cells.slice(0, 2)).toEqual([name, "16"]);
  await expect(page.locator(".wikitable :is(a, i)")).toHaveCount(0);
  await expect(page.locator("#name-1")).toHaveValue(name);
});

test("importing the kit again keeps the wiki's own settings", async ({ page, admin, wiki, site }) => {
  await importAsAdmin(admin, wiki, "armorlab-kit.xml");
  await page.goto(wiki.page("MediaWiki:Gadget-armorlab-site.js"));
  await expect(page.locator("#mw-content-text")).toContainText(site.url);
});

test("the single file works with no site", async ({ page, admin, wiki, site }) => {
  await importAsAdmin(admin, wiki, "armorlab-single-file.xml");
  await save(admin, wiki, "MediaWiki:Gadget-armorlab-site.js", 'mw.config.set("armorlabSite", "");');
  site.sent.length = 0;
  await page.goto(wiki.page("Armor"));
  await expect(figure(page)).toHaveText(FIGURES);
  await openAll(page);
  await openAll(page, "#fold-export-materials");
  await expect(page.locator("#fold-export-materials textarea")).toHaveValue(/wikitable/);
  expect(site.sent).toEqual([]);
});
