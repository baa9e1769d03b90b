// A typing mistake in a template's argument never leaves the figure of another question.

import { expect, figure, result } from "../support/fixtures.mjs";
import { DEFINITION, importAsAdmin, withWiki } from "./fixtures.mjs";

const test = withWiki();
test.describe.configure({ mode: "serial" });

const faults = (page) => page.locator(".armorlab").locator(".fault, .problem");
const inSentence = (args) => `It deals {{Armorlab armor|threat=creeper|show=hearts|${args}}} hearts.`;

async function open(page, wiki, text) {
  wiki.edit("Article", text);
  await page.goto(wiki.page("Article"));
}

test("a name counts in any letter case", async ({ page, admin, wiki, site }) => {
  await importAsAdmin(admin, wiki, "armorlab-kit.xml");
  wiki.edit("MediaWiki:Gadgets-definition", DEFINITION);
  wiki.edit("MediaWiki:Gadget-armorlab-site.js", `mw.config.set("armorlabSite", "${site.url}");`);
  const spellings = [
    "material=iron|view=inline",
    "Material=iron|VIEW=inline",
    "material=iron|Material=gold|view=inline",
  ];
  await open(page, wiki, spellings.map(inSentence).join(" "));
  await expect(result(page)).toHaveText(["18.92", "18.92", "18.92"]);
  await expect(faults(page)).toHaveCount(0);
});

test("and with underscores", async ({ page, wiki }) => {
  const names = ["blast-protection", "blast_protection"];
  await open(page, wiki, names.map((name) => inSentence(`material=iron|view=inline|${name}=4`)).join(" "));
  await expect(result(page)).toHaveText(["3.78", "3.78"]);
  await expect(faults(page)).toHaveCount(0);
});

for (const [args, named] of [
  ["view=inline|materal=iron", ["materal", "material"]],
  ["view=inline|material:iron", ["material:iron"]],
  ["view=inline|iron", ["iron"]],
  ["material=iron|veiw=inline", ["veiw", "view"]],
  ["material=iron|view=inlnie", ["inlnie"]],
]) {
  test(`${args} shows its cause in the sentence, and no figure`, async ({ page, wiki }) => {
    await open(page, wiki, inSentence(args));
    for (const text of named) await expect(faults(page).first()).toContainText(text);
    await expect(page.locator("p:has(> span.armorlab)")).toContainText(/It deals .* hearts\./s);
    await expect(page.locator(".armorlab").getByText(/11\.7|18\.92/)).toHaveCount(0);
    await expect(page.locator(".armorlab input")).toHaveCount(0);
  });
}

test("a misspelt name stands in place of a table", async ({ page, wiki }) => {
  await open(page, wiki, "{{Armorlab armor|threat=creeper|view=table|rows=material|colums=protection}}");
  for (const text of ["colums", "columns"]) await expect(faults(page).first()).toContainText(text);
  await expect(page.locator(".armorlab table")).toHaveCount(0);
});

test("and above the result of the compact view", async ({ page, wiki }) => {
  await open(page, wiki, "{{Armorlab armor|threat=creeper|view=compact|materal=iron}}");
  await expect(faults(page).first()).toContainText("materal");
  await expect(figure(page)).toBeVisible();
});
