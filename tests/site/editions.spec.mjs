import { expect, figure, live, openAll, pick, result, test } from "../support/fixtures.mjs";

test("the edition is chosen beside the result, which follows it", async ({ page, visit }) => {
  await visit("en/armor/?material=none&height=23");
  await expect(page.locator("#edition")).toBeInViewport();
  await expect(result(page)).toContainText("You die");
  await page.locator("#edition").selectOption("1.20.1");
  await expect(figure(page)).toHaveText("19");
  await expect(result(page)).toContainText("You survive with 0.5 hearts");
  await page.locator("#edition").selectOption("26.3");
  await expect(page.locator("#edition-hint")).toContainText("Only a part of this release was read");
});

test("the visitor's edition follows them, and a link keeps its own", async ({ page, visit }) => {
  const tag = result(page).locator(".tag");
  await visit("en/armor/");
  await pick(page, "platform", "bedrock");
  for (const tool of ["fight", "anvil", "durability"]) {
    await page.locator(`header a[href*="${tool}/"]`).first().click();
    await expect(tag, tool).toHaveText(/^Bedrock/);
  }
  await visit("en/armor/?material=iron&threat=zombie");
  await expect(tag).toHaveText(/^Java 26/);
  await visit("en/anvil/");
  await expect(tag).toHaveText(/^Bedrock/);
  await expect(page).toHaveURL(/edition=bedrock/);
});

for (const [link, shown, words] of [
  ["armor/?material=diamond&protection=4&weapon=diamond_sword", "0.81", /Bedrock · measured/],
  ["armor/?material=none&threat=phantom", "6", /Bedrock · Mojang's data/],
  ["armor/?material=iron&threat=creeper", "≈ 24.2–37.8", /Bedrock · reported.*You die/s],
  ["durability/?item=diamond_pickaxe&percent=500", "1,562", /Bedrock · measured/],
  ["fight/?question=kill&victim=spider", "2", /Bedrock · Mojang's data.*0\.5/s],
  ["fight/?question=outlast&material=none&threat=husk", /6/, /No natural regeneration/],
])
  test(`Bedrock answers ${link}, and says how sure it is`, async ({ page, visit }) => {
    await visit(`en/${link}&edition=bedrock`);
    await expect(figure(page)).toHaveText(shown);
    await expect(result(page)).toContainText(words);
  });

test("what sources differ on has one decimal, in every table too", async ({ page, visit }) => {
  await visit(
    "en/armor/?edition=bedrock&protection=4&weapon=diamond_sword&sharpness=5&strength=1&absorption=1&owned-feet=iron;diamond",
  );
  await expect(figure(page)).toHaveText("≈ 2.1–2.4");
  await expect(result(page)).toContainText("Bedrock · reported");
  await openAll(page);
  await expect(page.locator("#fold-survive")).toContainText("Not known");
  const figures = await page
    .locator(".root")
    .locator("[part=result], [part=steps] .steps, #fold-compare table:not(.levels)")
    .allInnerTexts();
  expect(figures.join(" ")).not.toMatch(/\d\.\d\d|Java/);
  await page.locator("#fold-export-loadouts summary").click();
  await expect(page.locator("#fold-export-loadouts textarea")).toHaveValue(/Bedrock.*≈ 2\.1–2\.4/s);
  await page.locator("#fold-export-loadouts").getByRole("button", { name: "CSV" }).click();
  await expect(page.locator("#fold-export-loadouts textarea")).toHaveValue(/^Set · Bedrock,/);
});

test("what Bedrock lacks is named, with the reason, and comes back", async ({ page, host }) => {
  await host(
    '<armorlab-armor view="compact" material="none" threat="witch_harming" inputs="edition,threat,difficulty"></armorlab-armor>',
  );
  await live(page);
  await page.locator("#edition").selectOption("bedrock");
  await expect(result(page)).toContainText(/no figure for “Witch.*” with “Bedrock/);
  await page.locator("#edition").selectOption("1.16.5");
  await expect(figure(page)).toHaveText("6");
});

test("a spear has a speed in place of a critical hit", async ({ page, visit }) => {
  await visit("en/armor/?material=none&weapon=netherite_spear&critical=true");
  await expect(figure(page)).toHaveText("5");
  await expect(page.getByLabel("Critical hit")).toHaveCount(0);
  await page.getByLabel("Charge speed").fill("10");
  await expect(figure(page)).toHaveText("13");
});

for (const [threat, label, text, listed, expected] of [
  ["wither_spawn", "Distance", "0", "69.98", "99"],
  ["falling_anvil_max", "Drop", "10", "40", "18"],
  ["firework", "Firework stars", "1", "19", "7"],
  ["zombie_spear", "Charge speed", "5", "≥ 3", "7"],
]) {
  test(`${threat} goes by its ${label}`, async ({ page, visit }) => {
    await visit(`en/armor/?material=none&threat=${threat}`);
    await expect(figure(page)).toHaveText(listed);
    await page.getByRole("textbox", { name: label }).fill(text);
    await expect(figure(page)).toHaveText(expected);
  });
}

test("a bow goes by its Power", async ({ page, visit }) => {
  await visit("en/armor/?material=none&threat=player_bow_full");
  await pick(page, "bow-power", "2");
  await expect(figure(page)).toHaveText("≈ 11–17");
});

test("a mob's spear promises nothing beyond its slowest charge", async ({ page, visit }) => {
  await visit("en/armor/?material=none&threat=zombie_spear&health=4");
  await expect(result(page)).toContainText(/At its slowest, you survive.*≤ 2/s);
});
