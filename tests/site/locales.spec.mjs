import { readdirSync } from "node:fs";
import { messagesOf } from "../../scripts/site/locales.mjs";
import { expect, ROOT, readText, TOOLS, test } from "../support/fixtures.mjs";

/** Every key, with the placeholders of its text. Plural forms may differ between languages, but not their placeholders. */
function shape(language, file) {
  const { text, names } = JSON.parse(readText(`www/locales/${language}/${file}`));
  const placeholders = (form) => (form.trim() ? String([...new Set(form.match(/\{\w*\}/g))].sort()) : "empty");
  const texts = Object.entries(text).map(([key, entry]) => [
    key,
    [...new Set((typeof entry === "string" ? [entry] : [entry.other, ...Object.values(entry)]).map(placeholders))],
  ]);
  return {
    ...Object.fromEntries(texts),
    names: Object.entries(names)
      .flatMap(([group, ids]) => Object.keys(ids).map((id) => `${group}.${id}`))
      .sort(),
  };
}

for (const language of readdirSync(`${ROOT}www/locales`).filter((name) => !name.includes(".") && name !== "en")) {
  test(`${language} has every key and placeholder`, () => {
    const needed =
      language === "es" ? readdirSync(`${ROOT}www/locales/en`) : ["common.json", "tooltip.json", "wiki.json"];
    for (const file of new Set([...needed, ...readdirSync(`${ROOT}www/locales/${language}`)])) {
      expect(shape(language, file), file).toEqual(shape("en", file));
    }
  });
}

test("every choice of the crate has a name", async () => {
  const core = await import(`${ROOT}dist/lib/core.js`);
  await core.default();
  const items = core.planLifetimes({}).map(({ item }) => ["durability", `item=${item}`]);
  for (const [tool, query] of [...TOOLS.map((own) => [own, ""]), ...items]) {
    const { names } = messagesOf(tool, "en");
    const fields = core.readLink({ tool, query }).fields.filter(({ name }) => name !== "view");
    expect(fields.flatMap(({ group, choices }) => choices.filter((id) => !names[group]?.[id]))).toEqual([]);
  }
});

for (const tool of TOOLS) {
  test(`every parameter of ${tool} has a label of its own`, async ({ page, host }) => {
    const core = await import(`${ROOT}dist/lib/core.js`);
    await core.default();
    const { fields } = core.readLink({ tool, query: "" });
    const controls = fields.filter(
      ({ kind, offered, name }) => kind !== "text" && offered && !["view", "show"].includes(name),
    );
    await host(`<armorlab-${tool} view="compact" inputs="${controls.map(({ name }) => name)}"></armorlab-${tool}>`);
    await expect(page.locator(".fields label")).toHaveCount(controls.length);
    const labels = (await page.locator(".fields label").allTextContents()).map((label) => label.trim());
    expect(labels.filter((label) => !/^[A-Z]/.test(label) || label.includes("_"))).toEqual([]);
    // The kit's pages label the lists too. A missing text stops the build that writes them.
    for (const { name } of fields)
      expect(readText("dist/wiki/armorlab-kit.xml")).toMatch(new RegExp(`${name}&lt;/code> \\|\\| [A-Z]`));
  });
}
