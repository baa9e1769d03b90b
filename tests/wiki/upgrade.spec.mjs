// A wiki that has the first release's kit. released-kit.xml is its armorlab-kit.xml, as built.

import { join } from "node:path";
import { expect, figure, ROOT, result } from "../support/fixtures.mjs";
import { DEFINITION, importAsAdmin, save, withWiki } from "./fixtures.mjs";

const test = withWiki();
test.describe.configure({ mode: "serial" });

const ARTICLE = `{{Armorlab armor|material=diamond|protection=4}}
{{Armorlab durability|item=diamond_axe|percent=500|view=compact}}
{{Armorlab tooltip|armor=1741|level=50|difficulty=hard|view=table}}`;
const FIGURES = ["1.08", "7,805", "62.6%"];

test("the old kit works with today's site", async ({ page, admin, wiki, site }) => {
  await importAsAdmin(admin, wiki, join(ROOT, "tests/wiki/released-kit.xml"));
  await save(admin, wiki, "MediaWiki:Gadgets-definition", DEFINITION);
  await save(admin, wiki, "MediaWiki:Gadget-armorlab-site.js", `mw.config.set("armorlabSite", "${site.url}");`);
  wiki.edit("Old", ARTICLE);
  await page.goto(wiki.page("Old"));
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

test("importing the new kit keeps its articles, and adds the new views", async ({ page, admin, wiki }) => {
  await importAsAdmin(admin, wiki, "armorlab-kit.xml");
  wiki.edit("New", "It costs {{Armorlab anvil|item=bow|power=5|view=inline}} levels.");
  await page.goto(wiki.page("New"));
  await expect(result(page.locator("p"))).toHaveText("5");
  await page.goto(wiki.page("Old", "&action=purge"));
  await page.locator("[type=submit]", { hasText: "OK" }).click();
  await expect(page.locator(".armorlab-params")).toHaveCount(3);
  await expect(figure(page)).toHaveText(FIGURES);
  // Where a script of the first release, still in a cache or in the wiki, looks for it.
  await expect(page.locator(".armorlab").first()).toHaveAttribute("data-protection", "4");
});
