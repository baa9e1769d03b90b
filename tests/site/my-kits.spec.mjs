import { expect, figure, live, openAll, pick, readText, result, test } from "../support/fixtures.mjs";

const STORED = JSON.parse(readText("tests/cases/stored-kits.json"));
const [KEY] = Object.keys(STORED);

const button = (page, name) => page.getByRole("button", { name, exact: typeof name === "string" });
const dialog = (page) => page.getByRole("dialog");
const kitsIn = (page) =>
  page.evaluate(() =>
    Object.fromEntries(Object.entries(localStorage).filter(([key]) => key.startsWith("armorlab.kit."))),
  );

async function store(page, site, entries) {
  await page.goto(`${site.url}en/`);
  await page.evaluate((all) => Object.assign(localStorage, all), entries);
}

test("a kit of version 1 opens whole, and keeps the steps that are ticked off", async ({ page, site, visit }) => {
  await store(page, site, STORED);
  await visit("en/kit/");
  await expect(page).toHaveURL(`${site.url}en/kit/?${JSON.parse(STORED[KEY]).query}`);
  await expect(figure(page)).toHaveText("32");
  await expect(result(page)).toContainText(/Java 1\.21\.11.*Totems: 2 · Your books: 2/s);
  await expect(page.locator("#fold-plan-head")).toContainText("Steps done: 1 of 2");
  await openAll(page, "#fold-plan-feet");
  await page.locator("[name=ticked]").check();
  await visit("en/kit/");
  await expect(page.locator("#fold-plan-feet")).toContainText("Steps done: 1 of 1");
  await expect(page.locator("#kit-standing")).toContainText("is saved");
  await pick(page, "difficulty", "easy");
  await expect(page.locator("#kit-standing")).toContainText("has changes that are not saved");
});

test("a link and its edits leave a saved kit as it is", async ({ page, site, visit }) => {
  await store(page, site, STORED);
  await visit("en/kit/");
  await visit("en/kit/?main-hand=bow,power:1");
  await openAll(page, "#fold-plan-main-hand");
  await page.locator("[name=ticked]").check();
  await button(page, "Nether").click();
  expect(await kitsIn(page)).toEqual(STORED);
});

test("every Minecraft page uses a kit, and keeps its own question", async ({ page, site, visit }) => {
  await store(page, site, STORED);
  for (const [path, item, expected] of [
    ["armor/?material=iron&protection=2&threat=lava", "", /edition=1\.21\.11&.*head=netherite.*totem=true&threat=lava/],
    ["fight/?weapon=bow&power=5&victim=wither", "", /weapon=netherite_sword,sharpness:5,looting:3&victim=wither/],
    ["durability/?item=bow&unbreaking=1&percent=200", /^Elytra/, /item=elytra,unbreaking:3&percent=200$/],
    ["enchanting/", /^Diamond Pickaxe/, /item=diamond_pickaxe&fortune=3$/],
    ["anvil/", /^Shield/, /item=shield&pieces=enchanted_book,mending:1/],
  ]) {
    await visit(`en/${path}`);
    await button(page, "Use my kit").click();
    if (item) await button(dialog(page), item).first().click();
    await expect(page).toHaveURL(expected);
  }
});

test("a page adds its items to a kit, under a name that stays text, and that can be undone", async ({
  page,
  visit,
}) => {
  await visit("en/armor/?material=iron");
  await button(page, "Use my kit").click();
  await expect(dialog(page)).toContainText("You have not saved a kit");
  await button(page, "Close").click();
  await button(page, "Save to my kit").click();
  await page.locator("#kit-name").fill("<img src=x>");
  await button(page, "Save").click();
  const first = await kitsIn(page);
  await visit("en/anvil/?item=bow&power=5");
  await button(page, "Save to my kit").click();
  await button(page, /Add to “<img src=x>”/).click();
  await expect(button(page, "Undo")).toBeVisible();
  await expect(page.getByRole("link", { name: "Open the kit" })).toHaveAttribute(
    "href",
    /feet=iron&main-hand=bow,power:5$/,
  );
  await button(page, "Undo").click();
  expect(await kitsIn(page)).toEqual(first);
});

test("of two tabs that change one kit, neither loses its work", async ({ page, site, visit }) => {
  await store(page, site, STORED);
  await visit("en/kit/");
  const other = await page.context().newPage();
  await other.goto(`${site.url}en/kit/`);
  await live(other);
  for (const [tab, difficulty] of [
    [other, "easy"],
    [page, "peaceful"],
  ]) {
    await pick(tab, "difficulty", difficulty);
    await button(tab, "Save to my kit").click();
    await button(tab, /^Replace/).click();
  }
  await expect(dialog(page)).toContainText(/Saved in “Hardcore <3 \(2\)”.*Another tab had changed/s);
  expect(
    Object.values(await kitsIn(page))
      .map((text) => text.match(/difficulty=(\w+)/)[1])
      .sort(),
  ).toEqual(["easy", "peaceful"]);
});

test("a damaged or a newer entry is named, and stays as it is", async ({ page, site, visit }) => {
  const faulty = { "armorlab.kit.a": '{"version":1,"na', "armorlab.kit.b": "null", "armorlab.kit.c": '{"version":2}' };
  await store(page, site, { ...STORED, ...faulty });
  await visit("en/kit/");
  await button(page, "Save to my kit").click();
  await expect(dialog(page).getByText("is damaged")).toHaveCount(2);
  await expect(dialog(page)).toContainText("saved by a newer Armorlab");
  await button(page, "Save").click();
  await expect(dialog(page)).toContainText("Saved in “My kit”");
  expect(await kitsIn(page)).toMatchObject({ ...STORED, ...faulty });
});

test("a full storage says so, and loses nothing", async ({ page, site, visit }) => {
  await store(page, site, STORED);
  await page.evaluate(() => {
    for (let size = 2 ** 23; size >= 1; size /= 2) {
      try {
        localStorage.filler = (localStorage.filler ?? "") + "x".repeat(size);
      } catch {}
    }
  });
  await visit("en/kit/?material=netherite&protection=4");
  await button(page, "Save to my kit").click();
  await button(page, "Save").click();
  await expect(dialog(page).getByRole("alert")).toContainText("storage is full");
  expect(await kitsIn(page)).toEqual(STORED);
});

test("a blocked storage says so, and the page works", async ({ page, visit }) => {
  await page.addInitScript(() => {
    const get = () => {
      throw new DOMException("", "SecurityError");
    };
    for (const kind of ["localStorage", "sessionStorage"]) Object.defineProperty(window, kind, { get });
  });
  await visit("es/kit/");
  await expect(figure(page)).toHaveText("190");
  await button(page, "Guardar en mi kit").click();
  await expect(dialog(page).getByRole("alert")).toContainText("no deja que el sitio guarde nada");
});

test("a kit is shown as saved, however its link was written", async ({ page, visit }) => {
  for (const query of ["", "?material=iron&protection=4&main-hand=iron_sword,sharpness:5&books=mending"]) {
    await visit(`en/kit/${query}`);
    await button(page, "Save to my kit").click();
    await button(dialog(page), "Save").click();
    await button(dialog(page), "Done").click();
    await expect(page.locator("#kit-standing")).toContainText("is saved");
  }
});
