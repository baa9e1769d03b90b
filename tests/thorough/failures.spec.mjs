// Each failure says what failed, and mends itself at the next action or when the connection returns.

import { downloadBy, expect, figure, openAll, result, test } from "../support/fixtures.mjs";

const fail = (route) => route.abort();
const hang = () => {};
const tryAgain = (page) => page.getByRole("button", { name: "Try again" }).first().click();
const reconnect = (page) => page.evaluate(() => dispatchEvent(new Event("online")));

for (const [file, pattern, trouble, recover] of [
  ["a hanging wasm file", "**/*.wasm", hang, tryAgain],
  ["a failed wasm file", "**/*.wasm", fail, reconnect],
  ["a missing loader", "**/armorlab.js", (route) => route.fulfill({ status: 404 }), tryAgain],
  ["a hanging loader", "**/armorlab.js", hang, reconnect],
  ["every script failing", "**/lib/*.js", fail, reconnect],
  ["every script hanging", "**/lib/*.js", hang, tryAgain],
  ["failed code", /armor-[A-Z0-9]{8}\.js/, fail, tryAgain],
  ["failed texts", /armor\.en-/, fail, reconnect],
]) {
  test(`a page says so of ${file}, and recovers`, async ({ page, site }) => {
    let isDown = true;
    await page.route(pattern, (route) => (isDown ? trouble(route) : route.continue()));
    await page.goto(`${site.url}en/armor/?material=iron`, { waitUntil: "commit" });
    await expect(page.getByRole("alert")).toContainText("could not load");
    await expect(result(page)).toBeHidden();
    isDown = false;
    await recover(page);
    await expect(figure(page)).toHaveText("6");
    await expect(page.getByRole("alert")).toHaveCount(0);
  });
}

test("a wasm file that is only slow is waited for", async ({ page, site }) => {
  const held = new Promise((resolve) => page.route("**/*.wasm", resolve));
  await page.goto(`${site.url}en/armor/?material=iron`, { waitUntil: "commit" });
  await expect(page.getByRole("alert")).toContainText("slow to arrive");
  await (await held).continue();
  await expect(figure(page)).toHaveText("6");
  await expect(page.getByRole("alert")).toHaveCount(0);
});

test("a widget fails in its own language, keeps its fallback, and recovers", async ({ page, host }) => {
  await page.route("**/*.wasm", fail, { times: 1 });
  await host("<armorlab-tooltip><p>Fallback</p></armorlab-tooltip>", { lang: "de" });
  await expect(page.getByRole("button", { name: "Erneut versuchen" })).toBeVisible();
  await page.getByText("Fallback").click();
  await expect(figure(page)).toContainText("57,3");
});

test("a section and an export recover", async ({ page, visit }) => {
  await visit("en/armor/");
  await page.route("**/*.js", fail);
  await page.route("**/armor-sections-*.wasm", fail, { times: 1 });
  await page.getByText("What can I survive?", { exact: true }).click();
  await expect(page.getByRole("alert")).toContainText("This part could not load");
  await page.unroute("**/*.js");
  await page.locator("#damage").fill("11");
  await expect(page.locator("#fold-survive tbody tr")).toHaveCount(108);

  await page.route("**/export-*.wasm", fail, { times: 1 });
  await page.locator("#fold-export-steps summary").click();
  await tryAgain(page);
  await expect(page.locator("#fold-export-steps textarea")).toHaveValue(/wikitable/);
});

for (const [path, pattern] of [
  ["en/embed/", "**/*.wasm"],
  ["en/embed/", "**/lib/*.js"],
  ["frame/?tool=armor", "**/lib/*.js"],
]) {
  test(`${path} recovers from ${pattern} at one click`, async ({ page, site }) => {
    await page.route(pattern, fail);
    await page.goto(site.url + path, { waitUntil: "networkidle" });
    await expect(page.getByRole("alert").first()).toContainText("could not load");
    await page.unroute(pattern);
    await tryAgain(page);
    await expect(figure(page).last()).toHaveText("1.01");
    await expect(page.getByRole("alert")).toHaveCount(0);
  });
}

test("a control character in a name spoils no picture", async ({ page, visit }) => {
  await visit("en/armor/?name-1=a%01b%EF%BF%BFc");
  await page.locator("#fold-export-comparison summary").click();
  const picture = String(await downloadBy(page, page.getByRole("button", { name: "SVG" })));
  const text = await page.evaluate((source) => {
    const parsed = new DOMParser().parseFromString(source, "image/svg+xml");
    return parsed.querySelector("parsererror") ? "malformed" : parsed.documentElement.textContent;
  }, picture);
  expect(text).toContain("a b c");
  expect((await downloadBy(page, page.getByRole("button", { name: "PNG" }))).toString("latin1", 1, 4)).toBe("PNG");
});

test("a picture that cannot be drawn says so", async ({ page, visit }) => {
  await visit("en/tooltip/");
  await openAll(page, "#fold-export-tooltip");
  await page.evaluate(() => {
    CanvasRenderingContext2D.prototype.measureText = () => {
      throw new Error("Refused");
    };
  });
  await page.getByRole("button", { name: "PNG" }).click();
  await expect(page.getByRole("alert")).toHaveText("The export failed.");
});
