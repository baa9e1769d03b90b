// A chart as a view for articles.

import { spawnSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expectAccessible } from "../support/accessibility.mjs";
import { downloadBy, expect, openAll, ROOT, TOOLS, test } from "../support/fixtures.mjs";

// On a slow machine, a chart that an earlier one pushes off the screen would otherwise wait there.
const chart = (tool, attributes = "") =>
  `<armorlab-${tool} view="chart" loading="eager" ${attributes}></armorlab-${tool}>`;
const CREEPER = 'threat="creeper" material="iron" rows="distance:0;2" columns="difficulty:easy;hard"';
const NEVER = 'threat="creeper" show="hits_to_die" rows="distance:0..9" columns="material:none;iron;diamond"';
const bar = (page, name) => page.getByRole("img", { name, exact: true });
const widthOf = async (shape) => (await shape.boundingBox()).width;
const cornersOf = (page) =>
  page
    .locator("polyline")
    .evaluateAll((lines) => lines.map(({ points }) => [...points].map(({ x, y }) => [x, y].map(Math.round))));

test("every calculator has a chart with no parameter", async ({ page, host }) => {
  await host(TOOLS.map((tool) => chart(tool)).join(""));
  await expect(page.locator("figcaption")).toHaveText([
    /: Armor/,
    /: Unbreaking/,
    /: Prior work/,
    /: Level shown/,
    /: Sharpness/,
    /: Boots: Feather Falling/,
    /: Armor/,
  ]);
});

test("lines run over a number in rising order, to scale", async ({ page, host }) => {
  await host(chart("armor", 'material="none" rows="damage:20;5;10"'));
  await expect
    .poll(() => cornersOf(page))
    .toEqual([
      [
        [0, 75],
        [33, 50],
        [100, 0],
      ],
    ]);
});

test("the keyboard reads a line's figures, and the table is one tap away", async ({ page, host }) => {
  await host(chart("armor", CREEPER));
  await expect(page.locator("figcaption")).toContainText("Armor: Iron · Threat: Creeper");
  await page.getByRole("slider").press("ArrowRight");
  const reading = "Distance (blocks): 2 · Easy: 8.73 · Hard: 32.12";
  await expect(page.getByRole("slider")).toHaveAttribute("aria-valuetext", reading);
  await expect(page.locator(".readout")).toHaveText(reading);
  await page.getByText("Show as a table").click();
  await expect(page.getByRole("cell")).toHaveText(["19.13", "56.76", "8.73", "32.12"]);
});

test("bars are to scale, and each says its figure", async ({ page, host }) => {
  await host(chart("armor", 'damage="20" rows="material:none;diamond"'));
  const [whole, part] = [await widthOf(bar(page, "20").locator("rect")), await widthOf(bar(page, "8").locator("rect"))];
  expect(part / whole).toBeCloseTo(0.4, 1);
  await expect(page.getByRole("term")).toHaveText(["No armor", "Diamond"]);
});

test("an endless bar is longer than any other, and a missing figure has none", async ({ page, host }) => {
  await host(
    chart("armor", 'threat="zombie" material="iron" show="hits_to_die" rows="difficulty:peaceful;easy"') +
      chart("fight", 'sharpness="5" rows="weapon:iron_sword;bow"'),
  );
  const finite = await widthOf(bar(page, "18").locator("rect"));
  expect(await widthOf(bar(page, "∞").locator("rect"))).toBeGreaterThan(finite * 1.2);
  await expect(bar(page, "–")).toBeVisible();
  await expect(bar(page, "–").locator("rect")).toHaveCount(0);
  await expect(page.locator("armorlab-fight .hint").last()).toContainText("Bow");
});

test("no line joins a finite figure to an endless one", async ({ page, host }) => {
  await host(chart("armor", 'material="none" show="hits_to_die" rows="damage:0;5;10"'));
  await expect
    .poll(() => cornersOf(page))
    .toEqual([
      [[0, 5]],
      [
        [50, 20],
        [100, 60],
      ],
    ]);
  await expect(page.locator(".plot text", { hasText: "∞" })).toBeVisible();
});

test("a line leaves out a figure that cannot be had", async ({ page, host }) => {
  await host(chart("fight", 'rows="sharpness:0..2" columns="weapon:bow"'));
  await expect.poll(async () => (await cornersOf(page)).flat().map(([x]) => x)).toEqual([0, 0]);
});

test("a range is a band, and a bound is hollow and explained", async ({ page, host }) => {
  await host(
    chart("fight", 'weapon="bow" rows="power" show="damage"') +
      chart("tooltip", 'difficulty="normal" rows="armor:200;400"'),
  );
  await expect(page.locator("armorlab-fight polygon")).toHaveCount(1);
  await expect(page.locator("armorlab-tooltip .line path[fill=none]")).toHaveCount(2);
  await expect(page.locator("armorlab-tooltip").getByRole("listitem")).toHaveText(["≤"]);
  await expect(page.getByText("curve is not known at this level")).toBeVisible();
});

test("a line that covers another lets it show", async ({ page, host }) => {
  await host(chart("tooltip", 'columns="difficulty:hard;very_hard"'));
  await expect(page.locator("polyline").first()).toHaveAttribute("stroke-dasharray", "none");
  await expect(page.locator("polyline").last()).toHaveAttribute("stroke-dasharray", "7 7");
});

test("eight series have eight shapes, and a ninth is refused", async ({ page, host }) => {
  await host(chart("armor", 'columns="damage:1..8"') + chart("armor", 'columns="damage:1..9"'));
  await expect(page.getByRole("alert")).toHaveText(/columns=damage:1\.\.9.*up to 8 values/);
  const shapes = () =>
    page.locator(".series path").evaluateAll((all) => new Set(all.map((path) => path.getAttribute("d"))).size);
  await expect.poll(shapes).toBe(8);
});

test("it exports its table, and a picture with its notes", async ({ page, host }) => {
  await host(chart("fight", 'sharpness="5" rows="weapon:iron_sword;bow"'), { lang: "es" });
  await page.getByText("Exportar").click();
  await expect(page.locator("textarea")).toHaveValue(/^\{\| class="wikitable".*Espada de hierro/s);
  const png = await downloadBy(page, page.getByRole("button", { name: "PNG" }));
  expect([png.toString("latin1", 1, 4), png.readUInt32BE(16)]).toEqual(["PNG", 1440]);
  const picture = String(await downloadBy(page, page.getByRole("button", { name: "SVG" })));
  expect(picture).toMatch(/Filo: V.*>1,3<.*Espada de hierro.*Todos los ataques aciertan/s);
});

test("only a chart fetches the code that draws one", async ({ page, site, host }) => {
  const hasFetched = () =>
    site.sent.some(
      ([name]) => name.endsWith(".js") && readFileSync(join(ROOT, "dist", name), "utf8").includes("bar-chart"),
    );
  site.sent.length = 0;
  await host('<armorlab-armor view="table" rows="material"></armorlab-armor>');
  await expect(page.getByRole("rowheader", { name: "Iron" })).toBeVisible();
  expect(hasFetched()).toBe(false);
  await page.locator("armorlab-armor").evaluate((element) => element.setAttribute("view", "chart"));
  await expect(page.getByRole("term").first()).toHaveText("No armor");
  expect(hasFetched()).toBe(true);
});

test("it is drawn in a frame, and by the single file under a policy that refuses inline styles", async ({
  page,
  site,
  host,
  folder,
}) => {
  await page.goto(`${site.url}frame/?tool=durability&view=chart&item=bow`);
  await expect(page.locator(".line text")).toHaveText(["384", "768", "1,152", "1,536"]);
  writeFileSync(join(folder, "single.js"), readFileSync(join(ROOT, "dist/wiki/armorlab-single-file.js")));
  const head = `<meta http-equiv="Content-Security-Policy" content="style-src 'none'"><script type="module" src="single.js"></script>`;
  await host(chart("durability", 'item="bow"'), { head, script: false });
  await expect(page.locator(".line text")).toHaveText(["384", "768", "1,152", "1,536"]);
  await expect(page.locator(".line-chart .plot")).not.toHaveCSS("margin-left", "0px");
});

test("the command writes its table as the fallback", ({ folder }) => {
  const file = join(folder, "a.wiki");
  writeFileSync(file, "{{Armorlab durability|item=bow|view=chart}}");
  expect(spawnSync("node", [join(ROOT, "dist/bin/armorlab.mjs"), "fallbacks", file]).status).toBe(0);
  expect(readFileSync(file, "utf8")).toMatch(/\|fallback=<table .*<th scope="row">III<\/th><td>1,536<\/td>/);
});

for (const [lang, width, colours] of [
  ["es", 320, "color:#202122;background:#fff"],
  ["en", 1280, "color:#eaecf0;background:#101418;color-scheme:dark"],
]) {
  test(`in ${lang} at ${width} px, axe finds nothing and no text leaves its chart`, async ({ page, host }) => {
    await page.setViewportSize({ width, height: 800 });
    const charts = [
      chart("armor", NEVER),
      chart("fight", 'rows="weapon"'),
      chart("durability", 'rows="percent:1;1000;100000"'),
      chart("tooltip", 'rows="difficulty" columns="armor:400;1400"'),
    ];
    await host(`<main>${charts.join("")}</main>`, { lang, head: `<style>html{${colours}}</style>` });
    await expect(page.locator("figure")).toHaveCount(charts.length);
    const strays = await page.locator("figure text").evaluateAll((texts) =>
      texts.flatMap((text) => {
        const [inner, outer] = [text, text.closest("figure")].map((element) => element.getBoundingClientRect());
        return inner.left < outer.left - 1 || inner.right > outer.right + 1 ? text.textContent : [];
      }),
    );
    expect(strays).toEqual([]);
    await openAll(page, "details.minor");
    await expectAccessible(page, "main");
  });
}
