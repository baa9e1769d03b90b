// An article as an editor would write it, on a wiki that serves the calculators itself.

import { execFileSync } from "node:child_process";
import { copyFileSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, figure, ROOT, readText, TOOLS } from "../support/fixtures.mjs";
import { DEFINITION, importAsAdmin, save, withWiki } from "./fixtures.mjs";

const test = withWiki("Gadgets,Scribunto,TemplateData");
test.describe.configure({ mode: "serial" });

const IN_SENTENCES = ["43", "18.92", "87.4%", "4", "1.95"];
const lastRows = (page) => page.locator(".armorlab > .wikitable:visible tbody tr:last-child");
const LAST_ROWS = [/4\s*3\.23\s*6\.27\s*11\.01/, /Netherite\s*23\.39.*8\.42/s];

test("an article has figures in its sentences, two tables and an infobox", async ({ page, admin, wiki, folder }, {
  outputDir,
}) => {
  await importAsAdmin(admin, wiki, "armorlab-kit.xml");
  await importAsAdmin(admin, wiki, "armorlab-single-file.xml");
  await save(admin, wiki, "MediaWiki:Gadgets-definition", DEFINITION);
  const source = join(folder, "creeper.wiki");
  copyFileSync(join(ROOT, "tests/wiki/creeper.wiki"), source);
  execFileSync("node", [join(ROOT, "dist/bin/armorlab.mjs"), "fallbacks", source]);
  wiki.edit("Creeper", readFileSync(source));

  await page.setViewportSize({ width: 1180, height: 1000 });
  await page.goto(wiki.page("Creeper"));
  await expect(page.locator("p > .armorlab [part=result]")).toHaveText(IN_SENTENCES);
  await expect(page.locator(".sweep")).toHaveCount(2);
  await expect(lastRows(page)).toHaveText(LAST_ROWS);
  // The skin's own style.
  await expect(page.locator(".armorlab > [slot] th").first()).toHaveCSS("background-color", "rgb(234, 236, 240)");
  await expect(figure(page.locator("td"))).toHaveText("12.31");
  await page.locator("p > .armorlab [part=result]").nth(4).hover();
  await expect(page.getByRole("group", { name: "Seconds to kill" })).toContainText("Iron Sword");
  // The embedding guide's picture.
  await page.locator("#content").screenshot({ path: join(outputDir, "article.png") });
});

test("with no scripts it has the same figures", async ({ browser, wiki }) => {
  const page = await browser.newPage({ javaScriptEnabled: false });
  await page.goto(wiki.page("Creeper"));
  await expect(page.locator("p > .armorlab")).toHaveText(IN_SENTENCES, { useInnerText: true });
  await expect(lastRows(page)).toHaveText(LAST_ROWS);
  await expect(page.locator("td > .armorlab")).toContainText("12.31");
  await page.close();
});

test("it loads the wasm of only the calculators that it uses, and the texts of only its language", async ({
  page,
  wiki,
}) => {
  const titles = [];
  page.on("request", (request) =>
    titles.push(...(decodeURIComponent(request.url()).match(/(?<=Armorlab\/)[^.]+/) ?? [])),
  );
  await page.goto(wiki.page("Creeper"));
  await expect(page.locator(".sweep")).toHaveCount(2);
  await page.waitForLoadState("networkidle");
  expect(titles.sort().join(" ")).toBe("armor-styles armor-wasm fight-wasm texts-en widgets");
  const { query } = await wiki.api("action=query&generator=allpages&gapnamespace=8&gaplimit=500&prop=info");
  expect(Math.max(...query.pages.map(({ length }) => length))).toBeLessThan(512 * 1024);
});

test("two hundred figures stay within the parser's limits", async ({ page, wiki }) => {
  const amounts = Array.from({ length: 200 }, (_, place) => String(place + 1));
  wiki.edit("Many", amounts.map((amount) => `{{Armorlab armor|material=none|damage=${amount}|view=Inline}}`).join(" "));
  await page.goto(wiki.page("Many"));
  await expect(page.locator("p > .armorlab [part=result]")).toHaveText(amounts);
});

test("a figure adds only its fallback to a heading, and a bad value spills nothing", async ({ page, wiki }) => {
  const call = (rest) => `{{Armorlab armor|view=inline|material=iron|${rest}}}`;
  wiki.edit(
    "Heading",
    `__FORCETOC__\n== It deals ${call("damage=20|fallback=16")} ==\n${call('damage=<"1"> & 2')} After.`,
  );
  await page.goto(wiki.page("Heading"));
  await expect(page.locator(".toctext")).toHaveText("It deals 16");
  await expect(page.locator("h2 [part=result]")).toHaveText("16");
  await expect(page.getByRole("alert")).toContainText('damage=<"1"> & 2');
});

test("every template has TemplateData, with the parser's own limits and choices", async ({ wiki }) => {
  const core = await import(`${ROOT}dist/lib/core.js`);
  await core.default();
  const dataOf = async (tool) =>
    Object.values((await wiki.api(`action=templatedata&titles=Template:Armorlab_${tool}`)).pages)[0];
  for (const tool of TOOLS) {
    const { params, description } = await dataOf(tool);
    const { fields } = core.readLink({ tool, query: "" });
    expect(Object.keys(params)).toEqual([...fields.map(({ name }) => name), "lang", "site", "fallback"]);
    for (const texts of [description, ...Object.values(params).map((param) => param.description)])
      expect(Object.keys(texts)).toEqual(["en", "es", "pt-br"]);
    for (const { name, choices } of fields.filter(({ kind }) => kind === "choice"))
      expect(params[name].suggestedvalues).toEqual(expect.arrayContaining(choices));
  }
  expect((await dataOf("armor")).params.resistance).toMatchObject({
    type: "number",
    description: { en: "Resistance. Allowed: 0 to 255.", es: "Resistencia. Se admite de 0 a 255." },
  });
  expect(readText("dist/wiki/armorlab-single-file.xml").length, "PHP's usual limit on an upload").toBeLessThan(2 ** 21);
});

test("a part of another release is not mixed in", async ({ page, wiki }) => {
  wiki.edit("MediaWiki:Armorlab/fight-wasm.js", 'export const release = "other";');
  const logged = page.waitForEvent("console", (message) => message.text().includes("Import the single file again"));
  await page.goto(wiki.page("Creeper"));
  await logged;
  await expect(page.locator("p > .armorlab").last()).toHaveText("1.95", { useInnerText: true });
});
