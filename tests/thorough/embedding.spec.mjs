import { HARD_ORDER, HARD_RESCUE } from "../../scripts/benchmarks/worst.mjs";
import { downloadBy, expect, figure, openAll, readText, result, TOOLS, test } from "../support/fixtures.mjs";

const EVERY_WIDGET = TOOLS.map((tool) => `<armorlab-${tool}></armorlab-${tool}>`).join("");

test("twenty widgets load the wasm once, and keep separate state", async ({ page, site, host }) => {
  site.sent.length = 0;
  const div = (damage) =>
    `<div class="armorlab" data-tool="armor" data-view="compact" data-material="none" data-damage="${damage}" data-type="">wait</div>`;
  const amounts = Array.from({ length: 20 }, (_, index) => String(index + 1));
  await host(amounts.map(div).join(""));
  await expect(figure(page)).toHaveText(amounts);
  await page.locator("#damage").first().fill("99");
  await expect(figure(page)).toHaveText(amounts.with(0, "99"));
  expect(site.sent.filter(([name]) => name.endsWith(".wasm"))).toHaveLength(1);
});

test("widgets mount when added later, moved, or met by a second copy of the script", async ({ page, site, host }) => {
  await host('<armorlab-tooltip view="compact"></armorlab-tooltip>');
  await page.locator("#armor").fill("1741");
  await page.evaluate(async (script) => {
    await import(`${script}?again`);
    document.body.insertAdjacentHTML(
      "beforeend",
      '<section><div class="armorlab" data-tool="durability"></div></section>',
    );
    document.body.append(document.querySelector("armorlab-tooltip"));
  }, `${site.url}lib/armorlab.js`);
  await expect(figure(page)).toHaveText(["7,805", "62.6%"]);
});

test("an attribute applies live, and the page hears of changes", async ({ page, host }) => {
  await host('<armorlab-armor material="iron"></armorlab-armor>');
  await page.locator("#damage").fill("20");
  const heard = await page.evaluate(
    () =>
      new Promise((resolve) => {
        document.addEventListener("armorlab-change", ({ detail }) => resolve(detail));
        document.querySelector("armorlab-armor").setAttribute("material", "diamond");
      }),
  );
  expect(heard).toMatchObject({ tool: "armor", params: { material: "diamond", damage: "20" }, valid: true });
  await expect(figure(page)).toHaveText("8");
});

test("they take language, font and colour from the page, and nothing else", async ({ page, host }) => {
  const head =
    "<style>body{font-family:serif;letter-spacing:9px;text-transform:uppercase} input,p{display:none!important} .dark{color:#eee;background:#111}</style>";
  await host('<armorlab-armor></armorlab-armor><button class="card">host</button>', { head, lang: "es-AR" });
  await expect(figure(page)).toHaveText("1,01");
  const field = page.locator("#damage");
  await expect(field).toBeVisible();
  await expect(field).toHaveCSS("font-family", "serif");
  await expect(page.locator(".verdict")).toHaveCSS("letter-spacing", "normal");
  await expect(page.locator("body > button")).toHaveCSS("border-radius", "0px");
  await page.evaluate(() => {
    document.body.className = "dark";
    document.documentElement.lang = "en";
  });
  await expect(field).toHaveCSS("color", "rgb(238, 238, 238)");
  await expect(figure(page)).toHaveText("1.01");
});

/** A kit's fights are played only near the screen. */
async function playBosses(page) {
  await page.locator("[part=bosses]").scrollIntoViewIfNeeded();
  await expect(page.locator("[part=bosses] .line")).toHaveCount(2);
}

test("they fit an infobox", async ({ page, host }) => {
  await host(`<div id="box" style="width:300px;overflow:auto">${EVERY_WIDGET}</div>`, { lang: "es" });
  await expect(figure(page)).toHaveCount(TOOLS.length);
  await playBosses(page);
  await openAll(page);
  expect(await page.locator("#box").evaluate((box) => box.scrollWidth)).toBe(300);
});

test("they work under a strict CSP, and leave the host's address, globals and storage alone", async ({
  page,
  site,
  host,
}) => {
  const { origin } = new URL(site.url);
  const policy = `default-src 'none'; script-src ${origin} 'wasm-unsafe-eval'; connect-src ${origin}; img-src 'self'`;
  const violations = [];
  page.on(
    "console",
    (message) => message.text().includes("Content Security Policy") && violations.push(message.text()),
  );
  const traces = () =>
    page.evaluate(() => [
      location.href,
      Object.keys(window).filter((key) => !key.startsWith("__p")),
      localStorage.length,
      sessionStorage.length,
      document.cookie,
      document.styleSheets.length,
    ]);
  await host("", { script: false });
  const before = await traces();
  await host(EVERY_WIDGET, { head: `<meta http-equiv="Content-Security-Policy" content="${policy}">` });
  await expect(figure(page)).toHaveText(["1.01", "7,805", "23", "33.1%", "4", "190", "57.3%"]);
  await playBosses(page);
  await openAll(page);
  await openAll(page, "details.minor");
  await page.locator("#percent").fill("200");
  await expect(result(page).first()).toHaveCSS("background-color", "rgb(20, 28, 42)");
  expect([await traces(), violations]).toEqual([before, []]);
});

test("a wrong parameter shows inside its widget alone", async ({ page, host }) => {
  await host(
    '<armorlab-armor view="table" material="mithril"></armorlab-armor><div class="armorlab" data-tool="sword"></div><armorlab-tooltip></armorlab-tooltip>',
  );
  await expect(page.getByRole("alert")).toHaveText([
    /material=mithril.*none, leather/s,
    /data-tool.*armor, durability, .*tooltip/,
  ]);
  await expect(figure(page)).toHaveText("57.3%");
});

test("the fallback stays if loading fails", async ({ page, host }) => {
  await page.route("**/*.wasm", (route) => route.abort());
  await host('<div class="armorlab" data-tool="armor"><p>Static table</p></div>');
  await expect(page.getByRole("alert")).toContainText("could not load");
  await expect(page.getByText("Static table")).toBeVisible();
});

test("a compact view has the editor's inputs, and links to the full page with its state", async ({
  page,
  site,
  host,
}) => {
  await host(
    '<armorlab-armor view="compact" inputs="damage, resistance" material="iron" site="javascript:alert(1)"></armorlab-armor>',
  );
  await expect(page.locator("label")).toHaveText(["Damage", "Resistance"]);
  await page.locator("#damage").fill("20");
  await expect(page.getByRole("link")).toHaveAttribute("href", `${site.url}en/armor/?material=iron&damage=20`);
});

test("in a compact view, the input edited last decides the attack", async ({ page, host }) => {
  await host(
    '<armorlab-armor view="compact" inputs="damage,height,threat,sharpness" material="none"></armorlab-armor>',
  );
  await page.locator("#threat").selectOption("zombie");
  await expect(figure(page)).toHaveText("3");
  for (const [name, text, expected] of [
    ["height", "30", "27"],
    ["damage", "5", "5"],
    ["sharpness", "1", "8"],
  ]) {
    await page.locator(`#${name}`).fill(text);
    await expect(figure(page)).toHaveText(expected);
  }
});

test("the builder keeps each calculator's set-up", async ({ page, visit }) => {
  await visit("en/embed/?tool=armor&material=iron&damage=20");
  for (const [tool, text] of [
    ["tooltip", /tooltip\|armor=1400/],
    ["armor", /material=iron\|damage=20/],
  ]) {
    await page.locator("#tool").selectOption(tool);
    await expect(page.locator("#snippet")).toHaveValue(text);
  }
});

test("tables and pictures export in the widget's language", async ({ page, visit }) => {
  await visit("es/durability/");
  const matrix = page.locator("#fold-export-matrix");
  await matrix.locator("summary").click();
  for (const [format, text] of [
    ["Wikitext", /^\{\| class="wikitable"\n\|\+ Matriz/],
    ["Markdown", /\| 0,75× \|/],
    ["HTML", /<td>1,33<\/td>/],
    ["CSV", /\n1000%;15610;375;62440;1560;10,00;/],
  ]) {
    await matrix.getByRole("button", { name: format }).click();
    await expect(matrix.locator("textarea")).toHaveValue(text);
  }
  const chart = page.locator("#fold-export-distribution");
  await chart.locator("summary").click();
  const png = await downloadBy(page, chart.getByRole("button", { name: "PNG" }));
  expect([png.toString("latin1", 1, 4), png.readUInt32BE(16)]).toEqual(["PNG", 1440]);
  expect(String(await downloadBy(page, chart.getByRole("button", { name: "SVG" })))).toMatch(
    /^<svg xmlns=.*Probabilidad/s,
  );
});

test("Embed leads to the builder, whose snippets work on another site", async ({ page, visit, host }) => {
  await visit("en/armor/?material=iron&damage=20");
  await page.locator("#share").click();
  await page.locator("armorlab-armor").getByRole("link", { name: "Embed" }).click();
  const snippet = page.locator("#snippet");
  await expect(snippet).toHaveValue(
    /^\{\{Armorlab armor\|material=iron\|damage=20\|view=compact\|lang=en\|fallback=Iron.*16 damage/,
  );
  await page.locator(".set-up #damage").fill("40");
  await expect(figure(page.locator(".preview"))).toHaveText("35.2");
  const snippets = {};
  for (const [name, text] of Object.entries({
    fandom: /^\{\|.*35\.2/ms,
    github: /\| 35\.2 \|/,
    html: /<td>35\.2<\/td>/,
    iframe: /<iframe/,
  })) {
    await page.locator("#host").selectOption(name);
    await expect(snippet).toHaveValue(text);
    snippets[name] = await snippet.inputValue();
  }
  await host(snippets.html, { script: false });
  await expect(figure(page)).toHaveText("35.2");
  await host(snippets.iframe, { script: false });
  const frame = page.frameLocator("iframe");
  await expect(figure(frame)).toHaveText("35.2");
  const content = await frame.locator("body").boundingBox();
  await expect(page.locator("iframe")).toHaveAttribute("height", String(Math.ceil(content.height)));
});

for (const { link, snippet, shows } of JSON.parse(readText("tests/cases/stored.json"))) {
  test(`still opens: ${link ?? snippet}`, async ({ page, visit, host }) => {
    await (link ? visit(link) : host(snippet));
    const widget = page.locator(`.armorlab, ${TOOLS.map((tool) => `armorlab-${tool}`)}`);
    for (const text of shows) await expect(widget).toContainText(text);
    await expect(page.getByRole("alert")).toHaveCount(0);
  });
}

for (const [tool, query] of Object.entries({ anvil: HARD_ORDER, fight: HARD_RESCUE })) {
  test(`the builder offers no snippet in mid-search, whose end is no edit: ${tool}`, async ({ page, visit }) => {
    await page.addInitScript(() => {
      window.heard = [];
      for (const type of ["armorlab-ready", "armorlab-change"])
        addEventListener(type, ({ target, detail: { pending, byAttributes } }) => {
          const hasSnippet = Boolean(document.querySelector("#snippet"));
          if (target.closest(".preview")) window.heard.push({ pending, byAttributes, hasSnippet });
        });
    });
    await visit(`en/embed/?tool=${tool}&${query}`);
    await expect(page.locator("#snippet")).toHaveValue(/fallback=/, { timeout: 60_000 });
    expect(await page.evaluate(() => window.heard)).toMatchObject([
      { pending: true, byAttributes: true, hasSnippet: false },
      { pending: false, byAttributes: true, hasSnippet: true },
    ]);
  });
}
