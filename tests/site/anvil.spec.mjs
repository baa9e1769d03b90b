import { chest } from "../../scripts/benchmarks/chests.mjs";
import { HARD_ORDER } from "../../scripts/benchmarks/worst.mjs";
import { expect, figure, live, openAll, option, pick, result, test } from "../support/fixtures.mjs";

const HELMET = "item=diamond_helmet&protection=4&respiration=3&aqua-affinity=1&thorns=3&unbreaking=3&mending=1";
const steps = (page) => page.locator(".plan li");

test("an item and a few taps give the plan, and a rival replaces its own kind", async ({ page, visit }) => {
  await visit("en/anvil/?item=diamond_sword");
  await expect(result(page)).toContainText("Nothing to do");
  await pick(page, "sharpness", "5");
  await expect(figure(page)).toHaveText("5");
  await expect(page.locator(".rival")).toHaveText([/Smite.*Instead of Sharpness/s, /Bane of Arthropods/]);
  await pick(page, "smite", "4");
  await expect(option(page, "sharpness", "0")).toBeChecked();
  await expect(steps(page)).toHaveText([/4 levels.*Left.*Diamond Sword.*Right.*Enchanted Book.*Smite\sIV.*Result/s]);
  await page.getByRole("radio", { name: "Bow" }).click();
  await expect(page.locator("[name=smite]")).toHaveCount(0);
  await expect(page.locator("[name=power]")).toHaveCount(6);
});

test("another aim is offered with what it saves", async ({ page, visit }) => {
  await visit(`en/anvil/?${HELMET}`);
  await expect(result(page)).toContainText(/45.*753/s);
  await page.locator(".other", { hasText: "saves 25 experience points" }).getByRole("button").click();
  await expect(result(page)).toContainText(/46.*728/s);
  await expect(page.locator(".other").first()).toContainText("saves 1 level");
});

test("ticks take their sources along, survive a reload and another aim, and stay with their reader", async ({
  page,
  visit,
}) => {
  await visit("en/anvil/");
  const ticked = () =>
    page.locator(".plan input").evaluateAll((boxes) => boxes.map((box) => Number(box.checked)).join(""));
  await steps(page).nth(1).getByRole("checkbox").check();
  expect(await ticked()).toBe("0100");
  await expect(steps(page).nth(1).getByText("Mending").first()).toBeVisible();
  await steps(page).nth(2).getByRole("checkbox").check();
  await page.reload();
  await live(page);
  await pick(page, "minimize", "points");
  await pick(page, "minimize", "levels");
  expect(await ticked()).toBe("1110");
  await page.locator("#share").click();
  await expect(page.getByRole("link", { name: "Embed" }).last()).not.toHaveAttribute("href", /ticked/);
  await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.getByRole("button", { name: "Copy link" }).click();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toMatch(/mending=1&minimize=levels$/);
  await steps(page).first().getByRole("checkbox").uncheck();
  expect(await ticked()).toBe("0100");
  await pick(page, "knockback", "2");
  await expect(page.locator(".plan :checked")).toHaveCount(0);
});

test("held books are merged for the fewest new ones, and the page says what each plan saves", async ({
  page,
  visit,
}) => {
  await visit("en/anvil/?item=diamond_pickaxe&efficiency=5&mending=1");
  await openAll(page);
  for (const place of [0, 1]) {
    await page.getByRole("button", { name: "A book that I have" }).click();
    await page.locator(`#piece-${place}-add`).selectOption("efficiency");
    await page.locator(`#piece-${place}-efficiency`).selectOption("4");
  }
  await expect(page.locator("[part=steps]")).toContainText("Not needed: Efficiency IV; Efficiency IV.");
  await expect(page.locator(".other").first()).toContainText("takes 1 new book fewer. This one saves 6 levels.");
  await page.getByRole("radio", { name: "Fewest new books" }).check();
  await expect(page.locator("[part=steps]")).toContainText(/Books to get\s*Mending\s*Librarian/);
  await expect(steps(page)).toHaveCount(3);
  await page.locator("#penalty").selectOption({ label: "6 times (penalty 63)" });
  await expect(result(page)).toContainText(/Not possible.*Too Expensive/s);
  await page.locator("#limit").fill("200");
  await expect(steps(page)).not.toHaveCount(0);
});

test("a double chest gets its plan", async ({ page, visit }) => {
  const books = chest(1).map(({ enchantments }) => Object.entries(enchantments).map((entry) => entry.join(":")));
  await visit(`en/anvil/?item=diamond_pickaxe&efficiency=5&fortune=3&unbreaking=3&mending=1&pieces=${books.join(";")}`);
  await expect(steps(page)).not.toHaveCount(0);
  await expect(page.locator("#fold-spare")).toContainText(/Not needed: 5\d pieces/);
  await page.getByRole("button", { name: "Show all 54" }).click();
  await expect(page.locator(".chest li")).toHaveCount(54);
});

test("typed books are added, and a line that is not understood stays", async ({ page, visit }) => {
  await visit("es/anvil/?item=diamond_sword&sharpness=5&penalty=0");
  await page.locator("#typed-books").fill("Filo V, irrompibilidad 2\nfiloo 3\n\nReparación");
  await page.getByRole("button", { name: "Añadir estos libros" }).click();
  await expect(page.locator(".chest li")).toHaveText([/Filo\sV, Irrompibilidad\sII/, /Reparación/]);
  await expect(page.locator("#typed-books")).toHaveValue("filoo 3");
  await expect(page.getByRole("alert")).toContainText(/no se han entendido.*¿Quisiste decir «Filo»\?/);
  await page.locator("#typed-books").fill("una manzana dorada");
  await page.getByRole("button", { name: "Añadir estos libros" }).click();
  await expect(page.getByRole("alert")).toHaveText(/con comas entre ellos\.\s*$/);
});

test("books are read as players list them, and a doubtful level is not guessed", async ({ page, visit }) => {
  await visit("es/anvil/?item=diamond_pickaxe&efficiency=5&penalty=0");
  const doubtful = ["Eficiencia lV", "eficiencia", "fortuna 3, fortuna 2", "reparacion 2"];
  const clear = [
    "• poder\u00a02",
    "1. Mending.",
    "2x fortuna ii",
    "toque de seda (x2)",
    "irrompibilidad 3 eficiencia4",
    "fortuna 2, penalización 1",
  ];
  await page.locator("#typed-books").fill([...doubtful, ...clear].join("\n"));
  await page.getByRole("button", { name: "Añadir estos libros" }).click();
  await expect(page.locator("#typed-books")).toHaveValue(doubtful.join("\n"));
  await expect(page.getByRole("alert")).toContainText("falta un nivel");
  const books = [
    "power:2",
    "mending:1",
    "fortune:2",
    "fortune:2",
    "silk_touch:1",
    "silk_touch:1",
    "efficiency:4,unbreaking:3",
    "fortune:2,penalty:1",
  ];
  await expect
    .poll(() => new URL(page.url()).searchParams.get("pieces"))
    .toBe(books.map((book) => `enchanted_book,${book}`).join(";"));
});

test("prior work stays with another material, and goes with another kind of item", async ({ page, visit }) => {
  await visit("en/anvil/?view=compact&inputs=item&item=diamond_pickaxe&mending=1&penalty=3");
  await page.locator("#item").selectOption("netherite_pickaxe");
  await expect(figure(page)).toHaveText("5");
  await page.locator("#item").selectOption("diamond_boots");
  await expect(figure(page)).toHaveText("2");
});

test("typing in a book's sorted list adds one enchantment", async ({ page, visit }) => {
  await visit("en/anvil/?item=diamond_sword&penalty=0");
  await page.getByRole("button", { name: "A book that I have" }).click();
  const names = await page.locator("#piece-0-add optgroup").last().locator("option").allTextContents();
  expect(names).toEqual(names.toSorted((one, other) => one.localeCompare(other)));
  await page.locator("#piece-0-add").pressSequentially("Fire");
  await page.keyboard.press("Enter");
  await expect(page).toHaveURL(/pieces=enchanted_book,fire_aspect:2$/);
});

test("the best for an item is one tap, and keeps to what the item has", async ({ page, visit }) => {
  await visit("en/anvil/?item=diamond_pickaxe&own=silk_touch:1");
  await page.getByRole("button", { name: "The best for this item" }).click();
  await expect(result(page)).toContainText(/Silk Touch, Efficiency\sV, Unbreaking\sIII, Mending/);
});

test("what cannot be done names what to leave out", async ({ page, visit }) => {
  await visit("en/anvil/?item=diamond_pickaxe&own=silk_touch:1&fortune=3&mending=1");
  await expect(result(page)).toContainText(/conflicts with Fortune.*leave out Fortune/s);
  await page.getByRole("button", { name: "Leave out Fortune" }).click();
  await expect(figure(page)).toHaveText("2");
});

for (const [button, levels] of [
  [/^Leave out Thorns$/, "33"],
  [/Settle for Thorns\sI$/, "40"],
])
  test(`a goal that comes from held books has a way out: ${button}`, async ({ page, visit }) => {
    await visit("en/anvil/?item=iron_boots&penalty=31&pieces=thorns:3;mending");
    await page.getByRole("button", { name: button }).click();
    await expect(figure(page)).toHaveText(levels);
  });

test("too many pieces are refused, with those to take out", async ({ page, visit }) => {
  const books = Array.from({ length: 16 }, (_, penalty) => `mending,penalty:${penalty}`);
  await visit(`en/anvil/?item=bow&mending=1&use-all=true&limit=1000&pieces=${books.join(";")}`);
  await expect(result(page)).toContainText(/too many pieces.*Take out: 7 pieces/s);
  await page.getByRole("button", { name: "Take them out" }).click();
  await expect(steps(page)).toHaveCount(9);
  await expect(page.locator("#typed-books")).toHaveValue(/penalty:9\n.*penalty:15$/s);
});

test("a curse is not forced on, and is said where it comes with a held book", async ({ page, visit }) => {
  await visit("en/anvil/?item=bow&unbreaking=3&pieces=enchanted_book,unbreaking:3,vanishing_curse");
  await expect(result(page)).not.toContainText("Curse");
  await pick(page, "minimize", "new_books");
  await expect(result(page)).toContainText("It also gets Curse of Vanishing");
});

test("a level past the usual highest, and a penalty that no anvil gives, are said", async ({ page, visit }) => {
  await visit("en/anvil/?item=bow&power=10&penalty=2");
  await expect(result(page)).toContainText(/12.*past the usual highest.*worked 2 times has 3/s);
});

test("one use repairs, combines and renames", async ({ page, visit }) => {
  await visit("en/anvil/?item=diamond_pickaxe&efficiency=5");
  await pick(page, "question", "use");
  await expect(figure(page)).toHaveText("5");
  await pick(page, "right", "diamond");
  await expect(result(page)).toContainText("nothing to repair");
  await page.locator("#damage").fill("1000");
  await expect(result(page)).toContainText(/3\s*levels.*from 561 to 1,561.*3 × Diamond/s);
  await pick(page, "right", "diamond_pickaxe");
  await page.getByRole("checkbox", { name: "Give it a new name" }).check();
  await expect(figure(page)).toHaveText("3");
});

test("one use is a figure in an article", async ({ page, host }) => {
  await host(
    '<armorlab-anvil view="inline" item="elytra" damage="400" right="phantom_membrane" penalty="3"></armorlab-anvil>',
  );
  await expect(page.locator("armorlab-anvil [part=result]")).toHaveText("7");
});

test("Bedrock is labelled beside its result", async ({ page, visit }) => {
  await visit("es/anvil/?edition=bedrock&item=trident&impaling=5&view=compact");
  await expect(result(page)).toContainText(/5.*sin confirmar/s);
});

test("a hard search shows no plan until it is proved, and can be stopped", async ({ page, site }) => {
  await page.clock.install();
  await page.goto(`${site.url}en/anvil/?item=diamond_sword`);
  await live(page);
  await page.clock.pauseAt(Date.now() + 600_000);
  await page.locator("armorlab-anvil").evaluate((widget, query) => widget.setAttribute("query", query), HARD_ORDER);
  await expect(page.locator("progress")).toBeVisible();
  await page.getByRole("button", { name: "Stop" }).click();
  await page.clock.resume();
  await expect(result(page)).toContainText("Stopped");
  await expect(steps(page)).toHaveCount(0);
  await page.getByRole("button", { name: "Try again" }).click();
  await expect(steps(page).first()).toBeVisible({ timeout: 60_000 });
});

test("the table view is the plan, with its total", async ({ page, host }) => {
  await host('<armorlab-anvil view="table"></armorlab-anvil>');
  await expect(page.getByRole("row").last()).toHaveText(/Total\s*23\s*291/);
});

test("the durability page compares repairs, and says whether Mending keeps up", async ({ page, visit }) => {
  await visit("en/durability/?item=diamond_pickaxe&unbreaking=3&durability=561&penalty=3");
  await openAll(page);
  await expect(page.getByRole("row", { name: /^Anvil: 1 × Diamond/ })).toHaveText(/390\s*4\s*4/);
  await expect(page.getByRole("row", { name: /^Grindstone/ })).toContainText("No limit");
  await expect(page.locator("#fold-mending .stats")).toContainText(/0\.125.*500 points/s);
  await page.locator("#penalty").selectOption("63");
  await expect(page.getByRole("row", { name: /^Anvil: 1 × Diamond/ })).toContainText("Too Expensive!");
});

test("the armor calculator leads here with a piece's enchantments", async ({ page, visit }) => {
  await visit("en/armor/?material=diamond&threats=lava");
  await page.locator("#fold-enchant").getByRole("link", { name: "Boots" }).click();
  await expect(result(page)).toContainText(/Diamond Boots.*Protection/s);
});

test("a piece in an armor list may have Mending, and keeps it through an edit", async ({ page, visit }) => {
  await visit("en/armor/?material=iron&owned-feet=diamond,mending,protection:4");
  await expect(page.getByRole("alert")).toHaveCount(0);
  await page.locator("#fold-wardrobe select").first().selectOption("netherite");
  await expect(page).toHaveURL(/owned-feet=netherite.*mending/);
});

test("each book to get says where it comes from, and leads to its odds", async ({ page, visit }) => {
  await visit("en/anvil/?edition=1.21.1&item=diamond_boots&feather-falling=4&thorns=3&soul-speed=3");
  await expect(page.locator(".to-get li")).toHaveText([
    /Soul Speed.III\s*Piglins or a bastion/,
    /Thorns.III\s*Librarian/,
    /Feather Falling.IV\s*Table or librarian/,
  ]);
  await page.getByRole("link", { name: "Thorns III" }).click();
  await expect(result(page)).toContainText(/Thorns.III: 1 in 175 new librarians sell it.*Java 1\.21\.1/s);
});
