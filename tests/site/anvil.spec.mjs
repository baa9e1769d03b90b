import { HARD_ORDER } from "../../scripts/benchmarks/worst.mjs";
import { expect, figure, live, openAll, option, pick, result, test } from "../support/fixtures.mjs";

const HELMET = "item=diamond_helmet&protection=4&respiration=3&aqua-affinity=1&thorns=3&unbreaking=3&mending=1";
const steps = (page) => page.locator(".plan li");

test("an item and a few taps give the plan, and a rival replaces its own kind", async ({ page, visit }) => {
  await visit("en/anvil/?item=diamond_sword");
  await expect(result(page)).toContainText("Nothing to do");
  await pick(page, "sharpness", "5");
  await expect(figure(page)).toHaveText("5");
  await expect(page.locator(".rival")).toHaveText([/Smite.*Conflicts with Sharpness/s, /Bane of Arthropods/]);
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

test("ticks survive a reload, and go with their plan", async ({ page, visit }) => {
  await visit("en/anvil/");
  await steps(page).nth(1).getByRole("checkbox").check();
  await expect(page).toHaveURL(/done=2/);
  await page.reload();
  await live(page);
  await expect(page.locator(".plan :checked")).toHaveCount(2);
  await expect(page.getByRole("link", { name: "Embed" }).last()).not.toHaveAttribute("href", /done/);
  await pick(page, "knockback", "2");
  await expect(page.locator(".plan :checked")).toHaveCount(0);
});

test("held books are merged, and only what is missing is to get", async ({ page, visit }) => {
  await visit("en/anvil/?item=diamond_pickaxe&efficiency=5&mending=1");
  await openAll(page);
  for (const place of [0, 1]) {
    await page.getByRole("button", { name: "A book that I have" }).click();
    await page.locator(`#piece-${place}-add`).selectOption("efficiency");
    await page.locator(`#piece-${place}-efficiency`).selectOption("4");
  }
  await expect(page.locator("[part=steps]")).toContainText("Books to get: Mending.");
  await expect(steps(page)).toHaveCount(3);
  await page.locator("#penalty").fill("63");
  await expect(result(page)).toContainText(/Not possible.*Too Expensive/s);
});

test("what cannot be done names what to leave out", async ({ page, visit }) => {
  await visit("en/anvil/?item=diamond_pickaxe&own=silk_touch:1&fortune=3&mending=1");
  await expect(result(page)).toContainText(/conflicts with Fortune.*leave out Fortune/s);
  await page.getByRole("button", { name: "Leave that out" }).click();
  await expect(figure(page)).toHaveText("2");
});

test("a curse that comes with a held book is said beside the result", async ({ page, visit }) => {
  await visit("en/anvil/?item=bow&unbreaking=3&pieces=enchanted_book,unbreaking:3,vanishing_curse");
  await expect(result(page)).toContainText("It also gets Curse of Vanishing");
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
  await page.locator("#penalty").fill("63");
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
