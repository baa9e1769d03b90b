import { downloadBy, expect, figure, live, openAll, pick, ROOT, readText, result, test } from "../support/fixtures.mjs";

const core = await import(`${ROOT}dist/lib/core.js`);
await core.default();

const line = (page, part, name) => page.locator(`[part=${part}] .line`).filter({ hasText: name });
const button = (page, name) => page.getByRole("button", { name, exact: true });

async function paste(page, text, how = "Replace my kit") {
  await openAll(page, "#fold-paste");
  await page.locator("#pasted").fill(text);
  await button(page, how).click();
}

test("the example's report leads to each calculator, which gives the same figure", async ({ page, visit }) => {
  await visit("en/kit/");
  await expect(figure(page)).toHaveText("190");
  await openAll(page, "#fold-plan-feet");
  for (const [link, here, there] of [
    [line(page, "dangers", "End Crystal"), "You die", "You die"],
    [line(page, "dangers", "Highest fall"), "103 blocks", "103 blocks"],
    [line(page, "bosses", "Wither"), "18.85", "18.85"],
    [line(page, "lifetimes", "Elytra"), "28 min 44 sec", "28 min 44 sec"],
    [page.locator("#fold-plan-feet a"), "anvil", "49"],
  ]) {
    await expect(link).toContainText(here);
    const other = await page.context().newPage();
    await other.goto(await link.evaluate(({ href }) => href));
    await live(other);
    await expect(result(other)).toContainText(there);
    await other.close();
  }
});

test("a slot is edited by tapping, and a preset can be taken back", async ({ page, visit }) => {
  await visit("en/kit/?main-hand=hand");
  await page.locator("#slot-hotbar-1").click();
  await pick(page, "hotbar-1-kind", "diamond_pickaxe");
  await pick(page, "level-fortune", "3");
  await pick(page, "level-silk_touch", "1");
  await pick(page, "hotbar-1-material", "iron_pickaxe");
  await page.locator("#left").fill("200");
  await page.locator("#left").blur();
  await page.locator("#penalty").selectOption("3");
  await expect(page).toHaveURL(/hotbar-1=iron_pickaxe,silk_touch:1,penalty:3,damage:50$/);
  await expect(figure(page)).toHaveText("4");
  await page.locator("[name=worked]").check();
  await expect(figure(page)).toHaveText("7");
  await page.locator("#slot-hotbar-1").click();
  await button(page, "PvP").click();
  await expect(result(page)).toContainText("Totems: 2");
  await button(page, "Undo").click();
  await expect(figure(page)).toHaveText("7");
});

test("a held book is used once, and ticks stay out of the link for others", async ({ page, visit }) => {
  await visit("en/kit/?main-hand=bow,mending:1&off-hand=shield,mending:1");
  await openAll(page, "#fold-books");
  await page.locator("#typed-books").fill("Mending\nLure III");
  await button(page, "Add these books").click();
  await expect(page.locator("[part=books]")).toHaveText(
    /^\s*Books to get\s*Mending\s*Librarian\s*The plan with the fewest levels does not use: Lure.III\./,
  );
  await openAll(page, "#fold-plan-off-hand");
  await page.locator("[name=ticked]").check();
  await expect(page).toHaveURL(/ticked=off-hand:1/);
  await page.locator("#share").click();
  await expect(page.locator("a[href*='/embed/?tool']")).not.toHaveAttribute("href", /ticked/);
});

test("a kit that an edition lacks a piece of gets no figure until it is adapted", async ({ page, visit }) => {
  await visit("en/kit/?edition=1.8.9&material=netherite&feet=netherite,mending:1,protection:4");
  await expect(figure(page)).toHaveCount(0);
  await button(page, "Adapt the kit to this edition").click();
  await expect(page).toHaveURL(/head=diamond&.*feet=diamond,protection:4&/);
  await expect(line(page, "bosses", "Warden")).toContainText("Not known in this edition");
});

test("a paste loads its parser then, lists its problems, and keeps names out of the link", async ({
  page,
  site,
  visit,
}) => {
  site.sent.length = 0;
  await visit("en/kit/");
  await openAll(page, "#fold-commands");
  expect(site.sent.filter(([name]) => name.includes("paste"))).toEqual([]);
  await paste(
    page,
    '[09:30:00] [Server thread/INFO]: Steve has the following entity data: {feet: {id: "minecraft:iron_boots", count: 1}, head: {id: "minecraft:di\n<b>hello</b>',
  );
  await expect(page.locator("#paste-problems li")).toHaveText([/Line 1: it is cut off/, /Line 2: not understood/]);
  await paste(page, "/give @p bow", "Add to it");
  await expect(page).toHaveURL(/\?head=none&chest=none&legs=none&feet=iron&main-hand=bow$/);
  await paste(page, "x".repeat(200_001));
  await expect(page.locator("#fold-paste .problem")).toContainText("200,000 characters");
  await expect(page.locator("#give code")).toHaveText(["/give @p iron_boots 1", "/give @p bow 1"]);
});

for (const { text, edition, damage } of JSON.parse(readText("tests/cases/pasted-gear.json"))) {
  test(`every calculator takes the query of: ${text.slice(0, 70)}`, () => {
    const query = `${core.readKit({ text }).query}&edition=${edition}`;
    for (const tool of ["armor", "durability", "anvil", "enchanting", "fight", "kit"])
      expect(core.readLink({ tool, query }).errors, tool).toEqual([]);
    expect(core.survival(core.readLink({ tool: "armor", query }).input.encounter).worst.damage).toBeCloseTo(damage, 3);
  });
}

test("the armor page gives the commands of its hit, and the health to read", async ({ page, visit }) => {
  await visit("en/armor/#check");
  await expect(page.locator("#check-hit code")).toHaveText([
    "/damage @p 10 player_attack",
    "/data get entity @p Health",
  ]);
  await expect(page.locator(".expected")).toHaveText("The game should answer 18.992f");
  await expect(page.locator("#fold-check")).toContainText("We have not run them");
});

test("the picture is a PNG", async ({ page, visit }) => {
  await visit("es/kit/");
  await page.locator("#share").click();
  const file = await downloadBy(page, page.getByRole("button", { name: "Guardar imagen" }));
  expect(file.subarray(1, 4).toString()).toBe("PNG");
});
