// Widgets in the places where editors put them.

import { readdirSync } from "node:fs";
import { downloadBy, expect, figure, live, openAll, ROOT, readText, TOOLS, test } from "../support/fixtures.mjs";

const ELSEWHERE = "https://elsewhere.invalid/";

test("no letter case lets a link choose the site", async ({ page, site, visit }) => {
  for (const path of [`en/armor/?Site=${ELSEWHERE}`, `frame/?tool=armor&SITE=${ELSEWHERE}&On-Site=true`]) {
    await visit(path);
    await page.locator("#share").click();
    await expect(page.locator(".root a")).toHaveCount(path.startsWith("frame") ? 3 : 2);
    for (const link of await page.locator(".root a").all()) expect(await link.getAttribute("href")).toContain(site.url);
  }
});

test("the page's author chooses the site, and hears of a bad one", async ({ page, site, host }) => {
  await host(
    [ELSEWHERE, "ftp://a"]
      .map((address) => `<armorlab-tooltip view="table" site="${address}"></armorlab-tooltip>`)
      .join(""),
  );
  await expect(page.getByRole("alert")).toHaveText(/site=ftp:\/\/a\s+That value cannot be used\. Allowed: https/);
  const links = await page.getByRole("link").evaluateAll((all) => all.map(({ href }) => href.split("en/")[0]));
  expect(links).toEqual([ELSEWHERE, site.url]);
});

const PLACES = {
  "a table cell": (widget) => `<table><tr><th>Name</th><td>${widget}</td></tr></table>`,
  "an infobox's cell": (widget) =>
    `<table style="float:right;width:22em"><tr><th>Name</th><td>${widget}</td></tr></table>`,
  "a float": (widget) => `<div style="float:right">${widget}</div>`,
  "an inline block": (widget) => `<span style="display:inline-block">${widget}</span>`,
  "a flex row": (widget) => `<div style="display:flex">${widget}</div>`,
  "a flex child": (widget) => `<div style="display:flex"><div>${widget}</div><b>Text</b></div>`,
};
for (const [place, wrap] of Object.entries(PLACES)) {
  test(`a widget has a width in ${place}, on a laptop and on a phone`, async ({ page, host }) => {
    await host(
      TOOLS.map(
        (tool) => `${wrap(`<armorlab-${tool} view="compact"></armorlab-${tool}>`)}<hr style="clear:both">`,
      ).join(""),
    );
    await expect(figure(page)).toHaveCount(TOOLS.length);
    for (const width of [1280, 360]) {
      await page.setViewportSize({ width, height: 700 });
      const widths = await page.locator(".root").evaluateAll((all) => all.map(({ offsetWidth }) => offsetWidth));
      expect(Math.min(...widths)).toBeGreaterThanOrEqual(270);
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(width);
    }
  });
}

test("a host hears Escape from a field, but no typing", async ({ page, host }) => {
  await host(
    '<armorlab-armor view="compact"></armorlab-armor><script>keys=[];onkeydown=({key})=>keys.push(key)</script>',
  );
  for (const key of ["p", "ArrowLeft", "Escape"]) await page.locator("#damage").press(key);
  expect(await page.evaluate(() => window.keys)).toEqual(["Escape"]);
});

test("a seeded simulation waits until it is in sight", async ({ page, host }) => {
  await host(
    '<p style="height:5000px"></p><armorlab-durability percent="500" runs="100" seed="1"></armorlab-durability>',
  );
  await expect(page.locator("#seed")).toHaveValue("1");
  await page.evaluate(() => new Promise((later) => requestAnimationFrame(() => requestAnimationFrame(later))));
  await expect(page.locator("progress")).toHaveCount(0);
  await page.locator("#seed").scrollIntoViewIfNeeded();
  await expect(page.locator("progress")).toHaveAttribute("value", "100");
});

async function frameSnippet(page, visit, query) {
  await visit(`es/embed/?host=iframe&${query}`);
  await page.locator("#theme").selectOption("dark");
  await expect(page.locator("#snippet")).toHaveValue(/theme=dark/);
  return page.locator("#snippet").inputValue();
}

for (const query of ["tool=tooltip&level=30", "tool=armor&threat=tnt&totem=true", "tool=durability&view=table"]) {
  test(`with no script, a frame shows all of ${query} on a phone`, async ({ page, visit, host }) => {
    const snippet = await frameSnippet(page, visit, query);
    await page.setViewportSize({ width: 320, height: 700 });
    await host(snippet.replace(/<script.*/, ""), { script: false, head: "<style>iframe{height:auto}</style>" });
    const frame = page.frameLocator("iframe");
    await live(frame);
    await expect(frame.locator("html")).toHaveCSS("background-color", "rgb(13, 17, 24)");
    expect(await frame.locator("html").evaluate((root) => root.scrollHeight - root.clientHeight)).toBe(0);
  });
}

test("the resizer wins over a host's styles", async ({ page, visit, host }) => {
  const head = "<style>iframe{height:auto!important;box-sizing:border-box;border:5px solid;padding:7px}</style>";
  await host(await frameSnippet(page, visit, "tool=armor"), { script: false, head });
  const frame = page.frameLocator("iframe");
  await live(frame);
  const gap = (body) => Math.floor(innerHeight - body.getBoundingClientRect().height);
  await expect.poll(() => frame.locator("body").evaluate(gap)).toBe(0);
});

test("nothing needs what the oldest stated browsers lack", async ({ page, visit }) => {
  await page.addInitScript(() => {
    for (const [owner, name] of [
      [Intl, "Segmenter"],
      [URL, "canParse"],
      [URL, "parse"],
      [Object, "groupBy"],
      [Promise, "withResolvers"],
    ])
      delete owner[name];
  });
  await visit("en/embed/?host=html");
  await expect(page.locator("#snippet")).toHaveValue(/<armorlab-armor/);
  await visit("en/tooltip/?lang=ja&level=30");
  await openAll(page, "#fold-export-tooltip");
  const picture = String(await downloadBy(page, page.getByRole("button", { name: "SVG" })));
  const lines = [...picture.matchAll(/<text[^>]*>([^<]*)/g)].flatMap(([, text]) =>
    text.includes("127.0.0.1") ? [] : text.length,
  );
  expect(lines.length).toBeGreaterThan(1);
  expect(Math.max(...lines)).toBeLessThan(50);
  const sheets = [
    "site.css",
    ...readdirSync(`${ROOT}dist/lib`)
      .filter((name) => name.endsWith(".css"))
      .map((name) => `lib/${name}`),
  ];
  for (const sheet of sheets) expect(readText(`dist/${sheet}`), sheet).not.toContain("light-dark(");
});
