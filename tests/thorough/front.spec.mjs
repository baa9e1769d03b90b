// The front page, the menu, and what a build writes when it knows its address.

import { execFileSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { OVER_BUDGET } from "../support/budget.mjs";
import { expect, figure, live, pick, ROOT, result, TOOLS, test } from "../support/fixtures.mjs";

test("the example follows its pictures, and leads on with them", async ({ page, site, visit }) => {
  site.sent.length = 0;
  await visit("es/");
  expect(site.sent.reduce((sum, [, size]) => sum + size, 0)).toBeLessThanOrEqual(OVER_BUDGET.front);
  await expect(figure(page)).toHaveText("15");
  await pick(page, "threat", "zombie");
  await pick(page, "material", "none");
  await expect(figure(page)).toHaveText("3");
  await page.locator(".onward").click();
  await expect(page).toHaveURL(/armor\/\?material=none&threat=zombie$/);
});

for (const [question, part, answer] of [
  ["creeper in iron", "[part=result]", /37\.84.*You die/s],
  ["How far can I fall", "[part=result]", /Highest fall that you survive: 22 blocks/],
  ["for the Nether", "#fold-enchant .outfit", /Fire Protection IV/],
  ["my pickaxe", "[part=result]", /6,244.*Plain game/s],
  ["Cyberpunk armor really", "[part=result]", /57\.3%/],
]) {
  test(`the question "${question}" opens on its answer`, async ({ page, visit }) => {
    await visit("en/");
    await page.locator(".questions a", { hasText: question }).click();
    await expect(page.locator(part)).toContainText(answer);
    await expect(page.locator(part)).toBeInViewport();
    await expect(page.getByRole("alert")).toHaveCount(0);
  });
}

test("on a phone, four taps tell whether one's gear survives a charged creeper", async ({ page, visit }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await visit("es/");
  await page.getByRole("link", { name: "¿Sobrevivo a un creeper" }).click();
  await expect(page).toHaveURL(/armor/);
  await live(page);
  await page.getByRole("radio", { name: "Creeper cargado" }).click();
  await page.getByRole("radio", { name: "Netherita" }).click();
  await pick(page, "protection", "4");
  await expect(result(page)).toContainText(/25,7.*Mueres.*Creeper cargado al máximo.*Netherita · Protección IV/s);
  await expect(page.locator(".gist", { hasText: /25,7.*Mueres/ })).toBeInViewport({ ratio: 1 });
});

test("a chosen language is remembered", async ({ page, site, visit }) => {
  await visit("en/armor/");
  await page.getByRole("link", { name: "Español" }).click();
  await page.goto(site.url, { waitUntil: "commit" });
  await expect(page).toHaveURL(`${site.url}es/`);
  expect(await page.evaluate(() => ({ ...localStorage }))).toEqual({ "armorlab.language": "es" });
});

test("the menu keeps each page's set-up for the visit", async ({ page, visit }) => {
  const go = async (name, path) => {
    await page.getByRole("navigation").getByRole("link", { name }).click();
    await expect(page).toHaveURL(path);
    await live(page);
  };
  await visit("en/armor/?material=none");
  await page.locator("#damage").fill("7");
  await expect(page).toHaveURL(/damage=7/);
  await go("Durability", /durability\/$/);
  await pick(page, "game", "plain");
  await expect(page).toHaveURL(/game=plain/);
  await go("Armor", /armor\/\?material=none&damage=7$/);
  await go("Durability", /game=plain/);
  await expect(figure(page)).toHaveText("1,561");
});

test("pages work where storage is refused", async ({ page, site }) => {
  await page.addInitScript(() => {
    for (const name of ["localStorage", "sessionStorage"])
      Object.defineProperty(window, name, { get: () => JSON.parse("") });
  });
  await page.goto(site.url, { waitUntil: "commit" });
  await page.getByRole("link", { name: "Español" }).click();
  await expect(figure(page)).toHaveText("15");
});

test("a build that knows its address and its source writes previews, hreflang, a sitemap and links", ({ folder }) => {
  test.slow();
  const source = "https://github.com/owner/lab";
  const build = (address) =>
    execFileSync("node", ["scripts/site/build.mjs"], {
      cwd: ROOT,
      stdio: "pipe",
      env: { ...process.env, ARMORLAB_OUT: folder, ARMORLAB_SITE: address, ARMORLAB_SOURCE: source },
    });
  expect(() => build("example.org")).toThrow("must start with https://");
  build("https://example.org/lab");
  const html = readFileSync(join(folder, "es/durability/index.html"), "utf8");
  expect(html).toContain('<meta property="og:image" content="https://example.org/lab/previews/durability.png">');
  for (const language of ["es", "en", "pt-BR"])
    expect(html).toContain(`hreflang="${language}" href="https://example.org/lab/${language}/durability/"`);
  const picture = readFileSync(join(folder, "previews/durability.png"));
  expect([picture.readUInt32BE(16), picture.readUInt32BE(20)]).toEqual([1200, 630]);
  const listed = [
    ...readFileSync(join(folder, "sitemap.xml"), "utf8").matchAll(/<loc>https:\/\/example\.org\/lab\/(.*?)</g),
  ];
  expect(listed.map(([, path]) => existsSync(join(folder, path, "index.html")))).toEqual(
    Array(3 * (TOOLS.length + 2)).fill(true),
  );
  for (const path of ["", ...listed.map(([, listedPath]) => listedPath)]) {
    const [footer] = readFileSync(join(folder, path, "index.html"), "utf8").match(/<footer>.*/);
    expect(footer, path).toContain(`href="${source}"`);
    expect(footer, path).toContain(encodeURIComponent(`<https://example.org/lab/${path}>`));
    expect(existsSync(join(folder, path, footer.match(/href="([^"]+)" rel="license"/)[1])), path).toBe(true);
  }
  expect(readFileSync(join(folder, "es/index.html"), "utf8")).toContain(`en <a href="${source}">el código fuente</a>.`);
  expect(readFileSync(join(folder, "frame/index.html"), "utf8")).not.toContain(source);
});
