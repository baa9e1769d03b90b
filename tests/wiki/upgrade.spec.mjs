// A wiki that has an older kit, and no Scribunto at first. released-kit.xml is the first release's armorlab-kit.xml, as
// built, which passes values in attributes. wikitext-kit.xml is the gadget and the armor template of the last kit
// without Lua, which passes them in hidden children, or in a query for an inline figure.

import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, figure, ROOT, readText, result } from "../support/fixtures.mjs";
import { DEFINITION, importAsAdmin, save, upload, withWiki } from "./fixtures.mjs";

const test = withWiki("Gadgets");
test.describe.configure({ mode: "serial" });

const ARTICLE = `{{Armorlab armor|material=diamond|protection=4}}
{{Armorlab durability|item=diamond_axe|percent=500|view=compact}}
{{Armorlab tooltip|armor=1741|level=50|difficulty=hard|view=table}}`;
const FIGURES = ["1.08", "7,805", "62.6%"];
const SENTENCE = "It deals {{Armorlab armor|threat=creeper|material=iron|view=inline|show=hearts}} hearts.";
const HELPERS = ["view", "fallback", "fallback/pick", "armor/block", "armor/inline"];

/** Saved anew, so that the wiki's cache has nothing of an earlier kit. */
async function open(page, wiki, title, text) {
  wiki.edit(title, text);
  await page.goto(wiki.page(title));
}

async function expectEveryFigure(page, wiki, title) {
  await open(page, wiki, title, `${SENTENCE}\n${ARTICLE}`);
  await expect(page.locator("p > .armorlab [part=result]")).toHaveText("18.92");
  await expect(figure(page.locator("div.armorlab"))).toHaveText(FIGURES);
  await expect(page.getByRole("alert")).toHaveCount(0);
}

test("the first kit works with today's site", async ({ page, admin, wiki, site }) => {
  await importAsAdmin(admin, wiki, join(ROOT, "tests/wiki/released-kit.xml"));
  await save(admin, wiki, "MediaWiki:Gadgets-definition", DEFINITION);
  await save(admin, wiki, "MediaWiki:Gadget-armorlab-site.js", `mw.config.set("armorlabSite", "${site.url}");`);
  await open(page, wiki, "Old", ARTICLE);
  await expect(figure(page)).toHaveText(FIGURES);
});

test("and with today's single file", async ({ page, admin, wiki, site }) => {
  await importAsAdmin(admin, wiki, "armorlab-single-file.xml");
  await save(admin, wiki, "MediaWiki:Gadget-armorlab-site.js", 'mw.config.set("armorlabSite", "");');
  site.sent.length = 0;
  await page.goto(wiki.page("Old"));
  await expect(figure(page)).toHaveText(FIGURES);
  expect(site.sent).toEqual([]);
});

test("the last kit without Lua works with today's script", async ({ page, admin, wiki }) => {
  await importAsAdmin(admin, wiki, join(ROOT, "tests/wiki/wikitext-kit.xml"));
  await expectEveryFigure(page, wiki, "Old gadget");
  await expect(page.locator(".armorlab[data-protection] > .armorlab-params")).toHaveCount(1);
});

test("the templates of both work with today's gadget", async ({ page, wiki }) => {
  wiki.edit("MediaWiki:Gadget-armorlab.js", readText("www/wiki/gadget.js"));
  await expectEveryFigure(page, wiki, "New gadget");
  await expect(page.locator(".armorlab:not([data-protection]) > .armorlab-params")).toHaveCount(1);
});

test("without Scribunto, importing the new kit says so and changes nothing", async ({ admin, wiki }) => {
  const lastRevision = async () =>
    (await wiki.api("action=query&list=allrevisions&arvlimit=1&arvprop=ids")).query.allrevisions;
  const before = await lastRevision();
  await upload(admin, wiki, "armorlab-kit.xml");
  await expect(admin.getByText(/Import failed.*content model 'Scribunto' is not registered/s)).toBeVisible();
  expect(await lastRevision()).toEqual(before);
});

test("with it, the new kit keeps the articles and adds the new calculators", async ({ page, admin, wiki }) => {
  wiki.configure("wfLoadExtension( 'Scribunto' );");
  await importAsAdmin(admin, wiki, "armorlab-kit.xml");
  await open(page, wiki, "New", "It costs {{Armorlab anvil|item=bow|power=5|view=inline}} levels.");
  await expect(result(page.locator("p"))).toHaveText("5");
  await page.goto(wiki.page("Old", "&action=purge"));
  await page.locator("[type=submit]", { hasText: "OK" }).click();
  await expect(page.locator(".armorlab[data-query]")).toHaveCount(3);
  await expect(figure(page)).toHaveText(FIGURES);
});

test("the old helper templates can then be deleted", async ({ page, wiki, folder }) => {
  const list = join(folder, "helpers.txt");
  writeFileSync(list, HELPERS.map((name) => `Template:Armorlab ${name}\n`).join(""));
  expect(wiki.run("deleteBatch.php", list).match(/Deleted!/g)).toHaveLength(HELPERS.length);
  await expectEveryFigure(page, wiki, "No helpers");
  await expect(page.locator(".armorlab-params, .armorlab .new")).toHaveCount(0);
});
