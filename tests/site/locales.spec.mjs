import { readdirSync } from "node:fs";
import { guideOf, languagesOf, messagesOf } from "../../scripts/site/locales.mjs";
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

const filesOf = (language) =>
  readdirSync(`${ROOT}www/locales/${language}`).filter((file) => file.endsWith(".json") && file !== "language.json");

for (const language of readdirSync(`${ROOT}www/locales`).filter((name) => !name.includes("."))) {
  const { base } = JSON.parse(readText(`www/locales/${language}/language.json`));

  test(`${language} has every key and placeholder`, () => {
    for (const file of filesOf(language)) {
      const [translated, english] = [shape(language, file), shape("en", file)];
      // A variant has only what differs.
      if (base)
        expect(
          { ...english, ...translated, names: [...new Set([...english.names, ...translated.names])] },
          file,
        ).toEqual(english);
      else expect(translated, file).toEqual(english);
    }
  });

  test(`${language} has each plural form that it needs`, () => {
    const rules = new Intl.PluralRules(language);
    const needed = new Set([0, 1, 1.5, 2, 3, 5, 11, 21, 22, 100].map((count) => rules.select(count)));
    for (const tool of TOOLS.filter((id) => languagesOf(id).includes(language))) {
      const english = messagesOf(tool, "en").text;
      for (const [key, text] of Object.entries(messagesOf(tool, language).text)) {
        if (typeof text === "string" && (needed.size === 1 || typeof english[key] === "string")) continue;
        expect(Object.keys(text), key).toEqual(expect.arrayContaining([...needed]));
      }
    }
  });
}

for (const language of languagesOf("site")) {
  test(`the guides in ${language} have every placeholder`, () => {
    const placeholders = (text) => text.match(/\{[\w.]+|\|/g).sort();
    for (const guide of [...TOOLS, "mediawiki"])
      expect(placeholders(guideOf(guide, language)), guide).toEqual(placeholders(guideOf(guide, "en")));
  });
}

test("every choice of the crate has a name", async () => {
  const core = await import(`${ROOT}dist/lib/core.js`);
  await core.default();
  const items = core.planLifetimes({}).map(({ item }) => ["durability", `item=${item}`]);
  for (const [tool, query] of [...TOOLS.map((id) => [id, ""]), ...items]) {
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
