// The builder: what it previews and offers for each host, and lists of values as editors type them.

import { expectAccessible } from "../support/accessibility.mjs";
import { downloadBy, expect, figure, TOOLS, test } from "../support/fixtures.mjs";

const preview = (page) => page.getByRole("group", { name: "Preview" });
const decoded = (text) => text.replace(/&#(\d+);/g, (_, code) => String.fromCodePoint(code));

for (const host of ["fandom", "github"]) {
  for (const tool of TOOLS) {
    test(`for ${host} the preview of ${tool} says what the snippet says, and has no inputs`, async ({
      page,
      visit,
    }) => {
      await visit(`en/embed/?tool=${tool}&host=${host}`);
      const snippet = decoded(await page.locator("#snippet").inputValue());
      const link = preview(page).getByRole("link");
      const texts = await page.locator(".as-pasted :is(p, th, td, a)").allTextContents();
      const markup = /\{\| class="wikitable"|scope="\w+"|style="[^"]*"|---:?|\|-|[|!+*[\]()}\s]/g;
      expect(snippet.replace(await link.getAttribute("href"), "").replace(markup, "")).toBe(
        texts.join("").replace(markup, ""),
      );
      await expect(
        page.locator(".preview :is(input, select, button):visible, #builder > section > fieldset"),
      ).toHaveCount(0);
    });
  }

  test(`for ${host} a result has its verdict, which follows the set-up`, async ({ page, visit }) => {
    await visit(`en/embed/?material=iron&damage=20&host=${host}&view=full`);
    await expect(page.locator("#view option")).toHaveText([/^The result/, /^One figure/, "A table", /^A chart/]);
    await expect(page.locator("#view")).toHaveValue("compact");
    await expect(page.locator("#snippet")).toHaveValue(/^Iron[^\n]*You survive with 2 hearts\.[^\n]*\n\n(\{\||\*\*)/);
    await page.locator(".set-up #damage").fill("10");
    await expect(page.locator(".as-pasted > p").first()).toContainText("6 damage taken. You survive with 7 hearts.");
    await page.locator("#host").selectOption("html");
    await expect(page.locator("#view")).toHaveValue("full");
    await expect(figure(preview(page))).toBeVisible();
  });
}

test("a fight's verdict is said once, and a table over parameters has none", async ({ page, visit }) => {
  await visit("en/embed/?tool=fight&host=github");
  expect((await page.locator("#snippet").inputValue()).match(/1\.95/g)).toHaveLength(1);
  await visit("en/embed/?host=fandom&view=table&rows=material");
  await expect(page.locator("#snippet")).toHaveValue(/^\{\|/);
});

for (const host of ["fandom", "github", "iframe"]) {
  test(`for ${host} a figure is a link in the sentence`, async ({ page, visit }) => {
    await visit(`en/embed/?material=iron&damage=20&host=${host}&view=inline`);
    await expect(preview(page)).toHaveText("Your sentence holds the figure, 16, and goes on.", { useInnerText: true });
    await expect(preview(page).getByRole("link", { name: "16" })).toHaveAttribute("href", /armor\/\?material=iron/);
  });
}

test("a static preview gives the cause of a bad axis", async ({ page, visit }) => {
  await visit("en/embed/?host=fandom&view=table&rows=damage:5");
  await page.locator("#rows-values").fill("5, many");
  await expect(page.locator(".preview > div > .problem")).toContainText("That is not a number.");
  await expect(page.locator("#snippet")).toHaveCount(0);
});

test("a chart is made by lists, and works on another site", async ({ page, visit, host }) => {
  await visit("en/embed/?threat=creeper&material=iron&host=html");
  await page.locator("#view").selectOption("chart");
  await expect(preview(page).getByRole("term").first()).toHaveText("No armor");
  await page.locator("#rows").selectOption("distance");
  await page.locator("#columns").selectOption("material");
  await expect(page.locator("#snippet")).toHaveValue(
    /view="chart".*rows="distance:0\.\.6" columns="material:none;.*<td>37\.84/s,
  );
  await host(await page.locator("#snippet").inputValue(), { script: false });
  await expect(page.locator(".line")).toHaveCount(8);
});

test("for a static host a chart is the picture on show, with its table", async ({ page, visit }) => {
  await visit("en/embed/?tool=durability&item=bow&host=fandom&view=chart");
  const picture = preview(page).getByRole("img");
  const first = await picture.getAttribute("src");
  await expect(page.locator("#snippet")).toHaveValue(/^\{\|.*1,536/s);
  await page.locator("#rows").selectOption("percent");
  await expect(picture).toHaveAttribute("alt", /^Average uses: (?!Unbreaking)/);
  const shown = await picture.getAttribute("src");
  expect(shown).not.toBe(first);
  const png = await downloadBy(page, preview(page).getByRole("link", { name: "Save picture" }));
  expect(`data:image/png;base64,${png.toString("base64")}`).toBe(shown);
});

const EVERYWHERE = [
  ["5, 10, 20", "5;10;20"],
  ["1..5, 10", "1..5;10"],
  ["5,10,20", "5;10;20"],
  ["5; 10", "5;10"],
  ["5 10 20", "5;10;20"],
  ["1 - 5 10", "1..5;10"],
  [" 5 ,10,\u00a020, ", "5;10;20"],
  ["2.5,5", "2.5;5"],
  ["５，１０，２０", "5;10;20"],
  ["500 1 000", "500;1000"],
];
const WITH_DECIMAL_COMMA = [
  ["2,5; 5", "2.5;5"],
  ["2,5", "2.5", "doubtful"],
  ["2,5, 5", "2.5;5"],
  ["5,10", "5;10", "doubtful"],
  [",5 1,5", "0.5;1.5"],
  ["1.000; 1.500", "1000;1500", "doubtful"],
  ["1,125; 2", "1.1250;2", "doubtful"],
];
const IN_ENGLISH = [
  ["2,5", "2;5"],
  ["2,5; 5", "2.5;5", "doubtful"],
  ["1,000, 1,500", "1000;1500", "doubtful"],
  ["100,200", "100;200", "doubtful"],
  ["1.125 2", "1.1250;2"],
];
for (const [lang, lists] of Object.entries({ en: IN_ENGLISH, es: WITH_DECIMAL_COMMA, "pt-BR": WITH_DECIMAL_COMMA })) {
  test(`Values reads lists as they are typed in ${lang}`, async ({ page, visit }) => {
    await visit(`${lang}/embed/?view=table&rows=damage:1`);
    const field = page.locator("#rows-values");
    for (const [typed, clean, doubt] of [...EVERYWHERE, ...lists]) {
      await field.fill(typed);
      await expect.poll(() => page.locator("#snippet").inputValue(), typed).toContain(`|rows=damage:${clean}|`);
      await expect(field).toHaveValue(typed);
      if (doubt) await expect(page.locator(".doubt"), typed).toBeVisible();
    }
  });
}

test("Values keeps each key as it is typed, and shows how it was read", async ({ page, visit }) => {
  await visit("es/embed/?material=none&view=table&rows=damage:1");
  const [field, hint] = [page.locator("#rows-values"), page.locator("#rows-values-hint")];
  await field.clear();
  await field.pressSequentially("2,5");
  await expect(hint).toHaveText(/^Se ha leído como 2,5\. Una coma/);
  await field.pressSequentially(", 5, 10");
  await expect(field).toHaveValue("2,5, 5, 10");
  await expect(hint).toHaveText("Se ha leído como 2,5; 5; 10.");
  await expect(page.locator(".preview td")).toHaveText(["2,5", "5", "10"]);
  await page.reload();
  await expect(field).toHaveValue("2.5;5;10");
  await page.locator("#rows").selectOption("protection");
  await field.fill("1,2");
  await expect(page.locator(".preview").getByRole("rowheader")).toHaveText(["I", "II"]);
});

test("on a phone the preview is on the first screen, before the snippet", async ({ page, visit }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await visit("es/embed/");
  await expect(figure(page.locator(".preview"))).toBeInViewport({ ratio: 1 });
  const [shown, snippet] = [await page.locator(".preview").boundingBox(), await page.locator("#snippet").boundingBox()];
  expect(shown.y + shown.height).toBeLessThan(snippet.y);
});

for (const query of [
  "host=fandom",
  "host=github&view=inline",
  "host=github&view=chart&columns=protection",
  "view=chart&rows=damage:5;10",
]) {
  for (const [lang, colorScheme, width] of [
    ["es", "light", 320],
    ["en", "dark", 1280],
  ]) {
    test(`${query} at ${width} px, ${colorScheme}: axe finds nothing`, async ({ page, site }) => {
      await page.setViewportSize({ width, height: 800 });
      await page.emulateMedia({ colorScheme });
      await page.goto(`${site.url}${lang}/embed/?${query}`, { waitUntil: "networkidle" });
      await expect(page.locator("#snippet")).toBeVisible();
      await expectAccessible(page);
    });
  }
}
