import { downloadBy, expect, TOOLS, test } from "../support/fixtures.mjs";

/** A picture is drawn from SVG, whose lines of text this gives. */
async function linesOfPicture(page) {
  await page.evaluate(() => {
    const { decode } = Image.prototype;
    Image.prototype.decode = function () {
      const drawing = new DOMParser().parseFromString(decodeURIComponent(this.src.split(",")[1]), "image/svg+xml");
      window.lines = [...drawing.querySelectorAll("text")].map((line) => line.textContent.replace(/\s/g, " ").trim());
      return decode.call(this);
    };
  });
  await page.locator("#share").click();
  const file = await downloadBy(page, page.getByRole("button", { name: "Save picture" }));
  expect([file.toString("latin1", 1, 4), file.length > 10_000]).toEqual(["PNG", true]);
  return page.evaluate(() => window.lines);
}

for (const tool of TOOLS) {
  test(`${tool}: the picture of the result carries the site's address`, async ({ page, site, visit }) => {
    await visit(`en/${tool}/`);
    expect((await linesOfPicture(page)).join("")).toContain(site.url.slice("http://".length, -1));
  });
}

test("the anvil's picture has the books to get, and each step's left and right", async ({ page, visit }) => {
  await visit("en/anvil/?item=bow&power=5");
  expect((await linesOfPicture(page)).join("|")).toMatch(
    /Books to get\|Power V\|.*Step 1 · 5 levels\|Left\|Bow\|Right\|Power V/,
  );
});

test("a duel's picture has its odds", async ({ page, visit }) => {
  await visit(
    "en/fight/?question=duel&edition=1.8.9&sharpness=5&protection=4&rival-sharpness=5&rival-protection=4&seed=1",
  );
  const lines = await linesOfPicture(page);
  expect(lines).toContain(`${await page.locator("[part=result] .big").innerText()} chance to win`);
});

test("Share hands the link to the system's sheet, and then offers to send the picture", async ({
  page,
  site,
  visit,
}) => {
  await page.addInitScript(() => {
    window.shared = [];
    navigator.canShare = () => true;
    navigator.share = async ({ url, files }) => window.shared.push(url ?? files[0].type);
  });
  await visit("en/armor/?material=iron&damage=20");
  await page.locator("#share").click();
  await page.getByRole("button", { name: "Send picture" }).click();
  await expect
    .poll(() => page.evaluate(() => window.shared))
    .toEqual([`${site.url}en/armor/?material=iron&damage=20`, "image/png"]);
});
