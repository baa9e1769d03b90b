// Figures in sentences, and tables over parameters.

import { expect, result, TOOLS, test } from "../support/fixtures.mjs";

const inline = (tool, attributes) => `<armorlab-${tool} view="inline" ${attributes}>?</armorlab-${tool}>`;
const CREEPER = 'threat="creeper" material="iron"';
const rowsOf = (page) =>
  page.locator("tr").evaluateAll((rows) => rows.map((row) => [...row.cells].map((cell) => cell.textContent).join(" ")));

test("every calculator has a figure for a sentence, in the host's font and line", async ({ page, host }) => {
  const style = "font:italic 21px/30px serif;color:rgb(1,2,3)";
  // A chance needs a wish, and the others have a figure by their defaults.
  const asked = (tool) => (tool === "enchanting" ? 'item="diamond_boots" feather-falling="4"' : "");
  await host(`<p style="${style}">a ${TOOLS.map((tool) => inline(tool, asked(tool))).join(" ")} z</p>`);
  await expect(result(page)).toHaveText(["2.8", "1,561", "0", "33.1%", "1.3", "0", "≤\u00a050.2%"]);
  await expect(result(page).first()).toHaveCSS("font", "italic 21px / 30px serif");
  await expect(result(page).first()).toHaveCSS("color", "rgb(1, 2, 3)");
  expect((await page.locator("body > p").boundingBox()).height).toBe(30);
});

test("a span mounts too, and follows its attributes and view", async ({ page, host }) => {
  await host(
    '<span class="armorlab" data-tool="armor" data-view="inline" data-material="iron" data-damage="20"></span>',
  );
  const set = (name, value) =>
    page.locator(".armorlab").evaluate((element, pair) => element.setAttribute(...pair), [name, value]);
  await expect(result(page)).toHaveText("16");
  await set("data-show", "hearts");
  await expect(result(page)).toHaveText("8");
  await set("data-view", "compact");
  await expect(page.locator("#damage")).toHaveValue("20");
  await set("data-view", "inline");
  await expect(result(page)).toHaveText("8");
});

for (const [way, open] of Object.entries({
  hover: (figure) => figure.hover(),
  focus: (figure) => figure.focus(),
  tap: (figure) => figure.dispatchEvent("click"),
})) {
  test(`on ${way} a figure shows its inputs and leads to the full page`, async ({ page, site, host }) => {
    await page.setViewportSize({ width: 320, height: 500 });
    await host(`<div style="overflow:hidden;text-align:right">${inline("armor", `${CREEPER} distance="2"`)}</div>`);
    await open(result(page));
    const popup = page.getByRole("group");
    await expect(popup).toContainText(/Damage taken 21\.41.*Iron.*Creeper.*Distance \(blocks\)\s*2.*Normal/s);
    await expect(popup).toBeInViewport({ ratio: 1 });
    const address = `${site.url}en/armor/?material=iron&threat=creeper&distance=2`;
    await expect(popup.getByRole("link")).toHaveAttribute("href", address);
    await page.keyboard.press("Escape");
    await expect(popup).toHaveCount(0);
  });
}

test("a hundred figures load one wasm file", async ({ page, site, host }) => {
  site.sent.length = 0;
  const amounts = Array.from({ length: 100 }, (_, place) => String(place + 1));
  await host(amounts.map((damage) => inline("armor", `material="none" damage="${damage}"`)).join(" "));
  await expect(result(page)).toHaveText(amounts);
  expect(site.sent.filter(([name]) => name.endsWith(".wasm"))).toHaveLength(1);
});

test("a bad parameter gives its cause and no figure, and a failed load leaves the fallback", async ({ page, host }) => {
  await page.route("**/tooltip-*.wasm", (route) => route.abort());
  await host(inline("armor", 'material="mithril"') + inline("anvil", 'show="uses"') + inline("tooltip", ""));
  await expect(page.getByRole("alert")).toHaveText([/material=mithril.*leather/s, /show=uses.*levels/s]);
  await expect(result(page)).toHaveCount(0);
  await expect(page.locator("armorlab-tooltip")).toHaveText("?", { useInnerText: true });
});

test("a bound is marked, and says why", async ({ page, host }) => {
  await host(inline("tooltip", 'armor="900" difficulty="normal"'), { lang: "es" });
  await expect(result(page)).toHaveText(/^≤/);
  await result(page).focus();
  await expect(page.getByRole("group")).toContainText(/No se conoce la curva/);
});

test("a table runs over two parameters, names the others, and exports", async ({ page, host }) => {
  await host(`<armorlab-armor view="table" ${CREEPER} rows="distance:0;2" columns="difficulty"></armorlab-armor>`);
  await expect
    .poll(() => rowsOf(page))
    .toEqual([
      "Distance (blocks) Difficulty",
      "Peaceful Easy Normal Hard",
      "0 0 19.13 37.84 56.76",
      "2 0 8.73 21.41 32.12",
    ]);
  await expect(page.locator("caption")).toContainText("Armor: Iron · Threat: Creeper");
  await page.getByText("Export").click();
  await expect(page.locator("textarea")).toHaveValue(/^\{\| class="wikitable"\n\|\+ .*Armor: Iron.*56\.76/s);
});

for (const [tool, attributes, last] of [
  ["armor", 'damage="20" rows="protection" columns="material:iron"', "IV 5.76"],
  ["durability", 'rows="item:bow" columns="unbreaking"', "Bow 384 768 1,152 1,536"],
  ["anvil", 'item="bow" rows="power:4..5" show="levels"', "V 5"],
  ["fight", 'show="hits_to_kill" rows="weapon:diamond_axe" columns="victim:cow;enderman"', "Diamond Axe 2 5"],
  ["tooltip", 'difficulty="hard" rows="armor:1400" columns="level:50"', "1,400 57.3%"],
]) {
  test(`${tool} sweeps: ${attributes}`, async ({ page, host }) => {
    await host(`<armorlab-${tool} view="table" ${attributes}></armorlab-${tool}>`);
    await expect.poll(async () => (await rowsOf(page)).at(-1)).toBe(last);
  });
}

test("a table's notes travel with its export, and name what a cell lacks", async ({ page, host }) => {
  await host(`<armorlab-armor view="table" ${CREEPER} protection="4" rows="blast-protection" columns="feather-falling"></armorlab-armor>
    <armorlab-fight view="table" sharpness="5" rows="weapon:iron_sword;bow"></armorlab-fight>`);
  await expect(page.locator("armorlab-fight")).toContainText("Bow: Sharpness. It is not available");
  await page.locator("armorlab-armor").getByText("Export").click();
  await expect(page.locator("textarea")).toHaveValue(/“Feather Falling” changes nothing.*Survival cannot/s);
});

test("what an edition lacks is named with it", async ({ page, host }) => {
  await host(inline("armor", 'edition="bedrock" threat="lightning"') + inline("fight", 'edition="bedrock"'));
  await expect(page.getByRole("alert")).toHaveText([
    /threat=lightning, edition=bedrock/,
    /show=seconds_to_kill, edition=bedrock/,
  ]);
});

test("four columns fit a phone", async ({ page, host }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await host(`<armorlab-armor view="table" ${CREEPER} rows="distance:0..2" columns="difficulty"></armorlab-armor>`);
  await expect(page.getByRole("cell", { name: "56.76" })).toBeInViewport({ ratio: 0.99 });
});

test("a table past the limit says it, and one with no rows is the calculator's own", async ({ page, host }) => {
  await host(`<armorlab-armor view="table" rows="damage:1..100" columns="health:1..11"></armorlab-armor>
    <armorlab-armor view="table" columns="difficulty"></armorlab-armor>`);
  await expect(page.getByRole("alert")).toContainText("up to 1,000 cells");
  await expect(page.getByRole("rowheader", { name: "Diamond" })).toBeVisible();
});

test("the builder makes a table by lists alone, and keeps it through a reload", async ({ page, visit, host }) => {
  await visit("en/embed/?tool=armor&threat=creeper&material=iron&host=html");
  await page.locator("#view").selectOption("table");
  await page.locator("#rows").selectOption({ label: "Distance (blocks)" });
  await page.locator("#rows-values").fill("0;2");
  await page.locator("#columns").selectOption({ label: "Difficulty" });
  await page.getByRole("checkbox", { name: "Hard" }).check();
  await page.locator("#show").selectOption("hearts");
  const expected = /show="hearts" rows="distance:0;2" columns="difficulty:hard".*<td>28\.38<\/td>/s;
  await expect(page.locator("#snippet")).toHaveValue(expected);
  await page.reload();
  await expect(page.locator("#snippet")).toHaveValue(expected);
  await host(await page.locator("#snippet").inputValue(), { script: false });
  await expect(page.locator(".sweep td")).toHaveText(["28.38", "16.06"]);
});

test("the builder writes an inline figure for each host, and follows the question", async ({ page, visit }) => {
  await visit("en/embed/?tool=fight&weapon=netherite_sword&smite=5&victim=wither&view=inline");
  await page.locator("#show").selectOption("hits_to_kill");
  for (const [name, text] of Object.entries({
    mediawiki: /show=hits_to_kill\|lang=en\|fallback=16\}\}$/,
    fandom: /^\[http\S+ 16\]$/,
    github: /^\[16\]\(http\S+\)$/,
    iframe: /^<a href="http\S+">16<\/a>$/,
    html: /view="inline".*>16<\/armorlab-fight>$/,
  })) {
    await page.locator("#host").selectOption(name);
    await expect(page.locator("#snippet")).toHaveValue(text);
  }
  await page.locator('.set-up [name=question][value="outlast"]').check();
  await expect(page.locator("#snippet")).toHaveValue(/question="outlast" threat="zombie" view="inline" lang="en">36</);
});

for (const tool of TOOLS) {
  test(`every row that the builder offers for ${tool} makes a table, or says that the set-up lacks it`, async ({
    page,
    visit,
  }) => {
    test.slow();
    await visit(`es/embed/?tool=${tool}&view=table`);
    const names = await page
      .locator("#rows option")
      .evaluateAll((all) => all.map(({ value }) => value).filter(Boolean));
    for (const name of names) {
      await page.locator("#rows").selectOption(name);
      const lacking = page.locator(".preview .fault", { hasText: new RegExp(`rows=${name}\\b.*No está disponible`) });
      const isMade = async () =>
        (await page.locator("#snippet").evaluateAll(([snippet]) => snippet?.value))?.includes(`|rows=${name}`);
      await expect.poll(async () => (await isMade()) || (await lacking.count()) > 0, name).toBe(true);
    }
  });
}
