// What the Lua module makes of a template's arguments.

import { expect, result } from "../support/fixtures.mjs";
import { DEFINITION, importAsAdmin, withWiki } from "./fixtures.mjs";

const test = withWiki("Gadgets,Scribunto,Cite");
test.describe.configure({ mode: "serial" });

const call = (args) => `{{Armorlab armor|${args}}}`;

/** Shows what the parser wrote, with no script. */
async function render(page, wiki, text) {
  const { parse } = await wiki.api(new URLSearchParams({ action: "parse", title: "Article", text }));
  await page.setContent(parse.text);
  return parse;
}

const queries = (page) =>
  page.locator(".armorlab").evaluateAll((all) => all.map(({ dataset }) => [...new URLSearchParams(dataset.query)]));

test("the kit installs a Lua module", async ({ admin, wiki, site }) => {
  await importAsAdmin(admin, wiki, "armorlab-kit.xml");
  wiki.edit("MediaWiki:Gadgets-definition", DEFINITION);
  wiki.edit("MediaWiki:Gadget-armorlab-site.js", `mw.config.set("armorlabSite", "${site.url}");`);
  const { query } = await wiki.api("action=query&titles=Module:Armorlab&prop=info");
  expect(query.pages[0]).toMatchObject({ contentmodel: "Scribunto", lastrevid: expect.any(Number) });
});

test("every argument that has a value arrives under the name that was written", async ({ page, wiki }) => {
  await render(page, wiki, call(" iron |materal=gold|damage=|health=&nbsp;|a&b c=1|daño=2| |material:iron|Lang=es|"));
  const [pairs] = await queries(page);
  expect(Object.fromEntries(pairs)).toEqual({
    1: "iron",
    3: "material:iron",
    materal: "gold",
    "a&b c": "1",
    daño: "2",
    Lang: "es",
  });
});

test("of several spellings of a name, the canonical one comes last", async ({ page, wiki }) => {
  await render(page, wiki, call("blast-protection=1|blast_protection=2|Blast-Protection=3"));
  expect((await queries(page))[0].map(([name]) => name)).toEqual([
    "Blast-Protection",
    "blast_protection",
    "blast-protection",
  ]);
});

test("a value arrives as plain text, and adds nothing to the page", async ({ page, wiki }) => {
  const values = [
    ["<nowiki>3 hearts</nowiki>", "3 hearts"],
    ["3&nbsp;hearts", "3 hearts"],
    ["&#160;3\u00a0hearts&#xA0;", "3 hearts"],
    ["1&thinsp;000 &times; &frac12; &lowbar; &plus;", "1 000 × ½ _ +"],
    ["&amp;lt; &nosuch; a&b=c %41 +", "&lt; &nosuch; a&b=c %41 +"],
    ["<nowiki>a|b}} -{c}- <ref>d</ref></nowiki> {{!}}<!-- e -->", "a|b}} -{c}- <ref>d</ref> |"],
    [`"><b>a</b> ''b'' [[c]] __NOTOC__ http://d.invalid`, `"><b>a</b> ''b'' [[c]] __NOTOC__ http://d.invalid`],
    ["a\n\n* 鉄", "a\n\n* 鉄"],
  ];
  const { links } = await render(page, wiki, values.map(([typed]) => call(`view=inline|name-1=${typed}`)).join(""));
  expect((await queries(page)).map((pairs) => Object.fromEntries(pairs)["name-1"])).toEqual(
    values.map(([, text]) => text),
  );
  await expect(page.locator("body")).toHaveText("?".repeat(values.length));
  expect(links).toEqual([]);
});

test("the site and the fallback stay out of the query, in any letter case", async ({ page, wiki }) => {
  const address = `https://a.invalid/"><b>[[c]]''d''`;
  const fallback = "[[Iron]] '''armor'''[[Category:Figures]]";
  const { links, categories } = await render(page, wiki, call(`SITE=${address}|Fallback=${fallback}|fallback=`));
  expect(await queries(page)).toEqual([[]]);
  await expect(page.locator(".armorlab")).toHaveAttribute("data-site", address);
  await expect(page.locator(".armorlab > :is(a, b)")).toHaveText(["Iron", "armor"]);
  expect([links, categories]).toMatchObject([[{ title: "Iron" }], [{ category: "Figures" }]]);
});

test("a call that means an inline figure keeps its sentence whole", async ({ page, wiki }) => {
  const inline = ["view=inline", "VIEW= Inline", "veiw=inline", "inline", "view:inline", "view=inlnie", "view=in-line"];
  await render(page, wiki, `Before ${inline.map(call).join(" ")} after.`);
  await expect(page.locator("p")).toHaveText(`Before ${"? ".repeat(inline.length)}after.`);

  const blocks = ["", "view=full", "view=compact", "view=chart", "view=tabel", "view=table|name-1=Inline"];
  await render(page, wiki, blocks.map(call).join(""));
  await expect(page.locator("div.armorlab")).toHaveText(blocks.map(() => "The calculator has not loaded."));
});

test("a sortable table's cell has only the fallback", async ({ page, wiki }) => {
  const cell = call("view=inline|material=iron|site=https://a.invalid/{{!}}|fallback=6");
  await render(page, wiki, `{| class="wikitable sortable"\n| ${cell} || b\n|}`);
  await expect(page.locator("td")).toHaveText(["6", "b"]);
});

test("a substituted template keeps its arguments", async ({ page, wiki }) => {
  wiki.edit("Substituted", "{{subst:Armorlab armor|material=iron|damage=20|view=compact}}");
  await render(page, wiki, "{{:Substituted}}");
  await expect(page.locator(".armorlab")).toHaveAttribute("data-query", "damage=20&material=iron&view=compact");
  await expect(page.locator(".armorlab")).toHaveText("The calculator has not loaded.");
});

test("nowiki and a no-break space count in an inline figure", async ({ page, wiki }) => {
  const amounts = ["3 hearts", "<nowiki>3 hearts</nowiki>", "3&nbsp;hearts"];
  wiki.edit("Hearts", amounts.map((amount) => call(`view=inline|material=iron|damage=${amount}`)).join(" "));
  await page.goto(wiki.page("Hearts"));
  await expect(result(page)).toHaveText(["3.12", "3.12", "3.12"]);
});

test("another tag makes a bad value, and a citation stays in the article", async ({ page, wiki }) => {
  const values = ["damage=20<ref>A source</ref>", "material=iron<ref>Another</ref>", "damage=<pre>20</pre>"];
  wiki.edit("Cited", `${values.map((value) => call(`view=inline|${value}`)).join(" ")}\n<references/>`);
  await page.goto(wiki.page("Cited"));
  await expect(page.getByRole("alert")).toContainText(["damage=20<ref>", "material=iron<ref>", "damage=<pre>"]);
  await expect(page.locator(".armorlab + .reference:visible")).toHaveText(["[1]", "[2]"]);
  await expect(page.locator(".reference-text")).toHaveText(["A source", "Another"]);
  expect(await page.content()).not.toContain("UNIQ");
});
