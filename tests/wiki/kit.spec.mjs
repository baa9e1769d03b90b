// Follows docs/mediawiki.md in a real wiki.

import { expect, figure, openAll, readText } from "../support/fixtures.mjs";
import { DEFINITION, importAsAdmin, save, withWiki } from "./fixtures.mjs";

const test = withWiki();
test.describe.configure({ mode: "serial" });

const ARTICLE = `{{Armorlab armor|material=diamond|protection=4}}
{{Armorlab durability|item=diamond_axe|percent=500|view=compact}}
{{Armorlab tooltip}}`;
const LINKED = `{{Armorlab tooltip|view=table|site=https://elsewhere.invalid/}}
<div class="armorlab" data-tool="tooltip" data-view="table" data-SITE="https://elsewhere.invalid/"></div>`;
const FIGURES = ["1.08", "7,805", "57.3%"];

test("once the kit is imported and pointed at a site, all three templates compute", async ({
  page,
  admin,
  wiki,
  site,
}) => {
  await importAsAdmin(admin, wiki, "armorlab-kit.xml");
  expect(readText("dist/wiki/armorlab-kit.xml")).toContain(DEFINITION);
  await save(admin, wiki, "MediaWiki:Gadgets-definition", DEFINITION);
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
  await expect(page.locator(".armorlab")).toHaveText(Array(3).fill("The calculator has not loaded."), {
    useInnerText: true,
  });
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

test("any text in a parameter arrives whole", async ({ page, wiki }) => {
  const names = [
    ["I <3 iron", "I <3 iron"],
    ['The "Tank" set: 100 % > it\'s', 'The "Tank" set: 100 % > it\'s'],
    ["* ''a'' [[b]] <b>c</b> d=e http://f.invalid", "* ''a'' [[b]] <b>c</b> d=e http://f.invalid"],
    ["<nowiki>a|b}}</nowiki> {{!}} &amp; -{c}- </span>", "a|b}} | & -{c}- </span>"],
  ];
  const params = names.map(([typed], place) => `|name-${place + 1}=${typed}`).join("");
  wiki.edit("Names", `{{Armorlab armor|loadout-3=iron|loadout-4=iron|damage=<"1">${params}}} After.`);
  await page.goto(wiki.page("Names"));
  for (const [place, [, text]] of names.entries()) await expect(page.locator(`#name-${place + 1}`)).toHaveValue(text);
  await expect(page.getByRole("alert")).toContainText('damage=<"1">');
  await expect(page.locator(".mw-parser-output")).toHaveText("After.", { useInnerText: true });
});

test("a template of the first release still computes", async ({ page, wiki }) => {
  wiki.edit(
    "Template:Old",
    '<div class="armorlab" data-tool="armor" data-material="{{{material|}}}" data-site="{{{site|}}}">…</div>',
  );
  wiki.edit("Old", "{{Old|material=iron}}");
  await page.goto(wiki.page("Old"));
  await expect(figure(page)).toHaveText("6");
});

test("the admin's address wins over an editor's", async ({ page, wiki, site }) => {
  wiki.edit("Links", LINKED);
  await page.goto(wiki.page("Links"));
  await expect(page.getByRole("alert")).toHaveText(Array(2).fill(/site=https:\/\/elsewhere.*cannot be used/s));
  for (const link of await page.locator(".root a").all()) expect(await link.getAttribute("href")).toContain(site.url);
  await expect(page.locator(".root a")).toHaveCount(2);
});

test("an unreachable site leaves a true fallback, and is tried again", async ({ page, wiki }) => {
  await page.route("**/lib/armorlab.js", (route) => route.abort(), { times: 1 });
  const warned = page.waitForEvent("console", (message) => message.text().includes("Armorlab could not load"));
  await page.goto(wiki.page("Armor"));
  await warned;
  await page.getByText("The calculator has not loaded.").first().click();
  await expect(figure(page)).toHaveText(FIGURES);
});

test("importing the kit again keeps the wiki's own settings", async ({ page, admin, wiki, site }) => {
  await importAsAdmin(admin, wiki, "armorlab-kit.xml");
  await page.goto(wiki.page("MediaWiki:Gadget-armorlab-site.js"));
  await expect(page.locator("#mw-content-text")).toContainText(site.url);
});

test("a kit with no address and no single file says which step is missing", async ({ page, wiki }) => {
  wiki.edit("MediaWiki:Gadget-armorlab-site.js", 'mw.config.set("armorlabSite", "");');
  const warned = page.waitForEvent("console", (message) => message.text().includes("import the single file"));
  await page.goto(wiki.page("Armor"));
  await warned;
  await expect(page.getByText("The calculator has not loaded.")).toHaveCount(3);
});

test("the single file works with no site", async ({ page, admin, wiki, site }) => {
  await importAsAdmin(admin, wiki, "armorlab-single-file.xml");
  await save(admin, wiki, "MediaWiki:Gadget-armorlab-site.js", 'mw.config.set("armorlabSite", "");');
  site.sent.length = 0;
  const script = page.waitForResponse(/action=raw/);
  await page.goto(wiki.page("Armor"));
  expect((await script).headers()["cache-control"]).toMatch(/s-maxage=300, max-age=300$/);
  await expect(figure(page)).toHaveText(FIGURES);
  await openAll(page);
  await openAll(page, "#fold-export-materials");
  await expect(page.locator("#fold-export-materials textarea")).toHaveValue(/wikitable/);
  expect(site.sent).toEqual([]);
});

test("the single file can be pasted as one page, which wants no others", async ({ page, wiki }) => {
  wiki.edit("MediaWiki:Armorlab.js", `${readText("dist/wiki/armorlab-single-file.js")}\n// Saved again.`);
  wiki.run("refreshLinks.php");
  const linksOf = (table, from) =>
    wiki.run(
      "sql.php",
      "--json",
      "--query",
      `SELECT count(*) AS links FROM ${table} JOIN page ON page_id = ${from} WHERE page_title = 'Armorlab.js'`,
    );
  for (const found of [linksOf("pagelinks", "pl_from"), linksOf("templatelinks", "tl_from")])
    expect(Number(JSON.parse(found)[0].links)).toBe(0);
  await page.goto(wiki.page("Armor"));
  await expect(figure(page)).toHaveText(FIGURES);
});

test("the admin can allow no links, or give the single file a site to link to", async ({ browser, wiki, site }) => {
  for (const [setting, links] of [
    ["false", 0],
    ['""', 0],
    [`"${site.url}"`, 2],
  ]) {
    const source = setting === "false" ? site.url : "";
    wiki.edit(
      "MediaWiki:Gadget-armorlab-site.js",
      `mw.config.set("armorlabSite", "${source}"); mw.config.set("armorlabLinks", ${setting});`,
    );
    const page = await browser.newPage();
    await page.goto(wiki.page("Links"));
    await expect(page.getByRole("alert")).toHaveCount(2);
    await expect(page.locator(".root a")).toHaveCount(links);
    await expect(page.locator('a[href*="elsewhere"]')).toHaveCount(0);
    await page.close();
  }
});

test("the fallback is in the wiki's language, or else in English", async ({ browser, wiki }) => {
  const page = await browser.newPage({ javaScriptEnabled: false });
  for (const [code, text] of [
    ["es", "La calculadora no se ha cargado."],
    ["pt-br", "A calculadora não foi carregada."],
    ["sv", "The calculator has not loaded."],
  ]) {
    wiki.configure(`$wgLanguageCode = "${code}";`);
    wiki.edit(`Page ${code}`, "{{Armorlab tooltip}}");
    await page.goto(wiki.page(`Page ${code}`));
    await expect(page.locator(".armorlab")).toHaveText(text, { useInnerText: true });
  }
  await page.close();
});
