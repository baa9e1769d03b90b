import { expect, figure, live, openAll, pick, result, test } from "../support/fixtures.mjs";

test("the edition is chosen beside the result, which follows it", async ({ page, visit }) => {
  await visit("en/armor/?material=none&height=23");
  await expect(page.locator("#edition")).toBeInViewport();
  await expect(page.locator("#edition-hint")).toContainText(/26\.3.*1\.21\.4/);
  await expect(result(page)).toContainText("You die");
  await page.locator("#edition").selectOption("1.20.1");
  await expect(figure(page)).toHaveText("19");
  await expect(result(page)).toContainText("You survive with 0.5 hearts");
});

test("Bedrock is an estimate with one decimal, in every table too", async ({ page, visit }) => {
  await visit(
    "en/armor/?edition=bedrock&protection=4&weapon=diamond_sword&sharpness=5&strength=1&absorption=1&owned-feet=iron;diamond",
  );
  await expect(figure(page)).toHaveText("≈ 1.5–2.2");
  await expect(result(page)).toContainText("Bedrock (estimate)");
  await openAll(page);
  await expect(page.locator("#fold-survive")).toContainText("Not offered for Bedrock");
  const figures = await page
    .locator(".root")
    .locator("[part=result], [part=steps], table:not(.levels), .caption, .box p")
    .allInnerTexts();
  expect(figures.join(" ")).not.toMatch(/\d\.\d\d|Java/);
  await page.locator("#fold-export-loadouts summary").click();
  await expect(page.locator("#fold-export-loadouts textarea")).toHaveValue(/Bedrock \(estimate\).*≈ 1\.5–2\.2/s);
  await page.locator("#fold-export-loadouts").getByRole("button", { name: "CSV" }).click();
  await expect(page.locator("#fold-export-loadouts textarea")).toHaveValue(/^Set · Bedrock \(estimate\),/);
});

test("what Bedrock lacks is named, with the reason, and comes back", async ({ page, host }) => {
  await host(
    '<armorlab-armor view="compact" material="none" threat="creeper" inputs="edition,threat,difficulty"></armorlab-armor>',
  );
  await live(page);
  await page.locator("#edition").selectOption("bedrock");
  await expect(result(page)).toContainText(/no figure for “Creeper” with “Bedrock/);
  await page.locator("#edition").selectOption("1.16.5");
  await expect(figure(page)).toHaveText("43");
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
