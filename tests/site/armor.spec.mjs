import { expect, figure, live, openAll, pick, result, test } from "../support/fixtures.mjs";

const LANGUAGES = {
  en: {
    damage: "Damage",
    iron: "Iron",
    example: "1.01",
    plain: "2.8",
    big: "35.2",
    dies: "You die",
    negative: "must not be negative. Allowed: 0 to 1,000,000",
  },
  es: {
    damage: "Daño",
    iron: "Hierro",
    example: "1,01",
    plain: "2,8",
    big: "35,2",
    dies: "Mueres",
    negative: "No puede ser negativo. Se admite de 0 a 1.000.000",
  },
};

for (const [lang, words] of Object.entries(LANGUAGES)) {
  test(`${lang}: edits change the result, and the address reproduces it`, async ({ page, visit }) => {
    await visit(`${lang}/armor/`);
    await expect(figure(page)).toHaveText(words.example);
    await pick(page, "protection", "0");
    await expect(figure(page)).toHaveText(words.plain);
    await page.getByRole("radio", { name: words.iron }).check();
    await page.getByLabel(words.damage, { exact: true }).fill("40");
    await expect(result(page)).toContainText(words.dies);
    await expect(page).toHaveURL(/\?material=iron&damage=40$/);
    await page.reload();
    await live(page);
    await expect(figure(page)).toHaveText(words.big);
  });

  test(`${lang}: bad input stays, is explained, and leaves no figure`, async ({ page, visit }) => {
    await visit(`${lang}/armor/`);
    await page.locator("#damage").fill("-5");
    await page.locator("#damage").blur();
    await expect(page.getByRole("alert")).toContainText(words.negative);
    await expect(page.locator("#damage")).toHaveValue("-5");
    await expect(result(page)).not.toContainText(/\d/);
    await expect(page.locator("[part=steps]")).toHaveCount(0);
    await page.locator("#damage").fill("10");
    await expect(figure(page)).toHaveText(words.example);
  });
}

test("the rows come in order, with both totals past the cap", async ({ page, visit }) => {
  await visit("en/armor/?material=diamond&blast-protection=4&type=explosion&damage=20");
  const rows = page.locator(".steps li");
  await expect(rows).toHaveText([
    /The hit/,
    /armor and toughness.*8\s*$/s,
    /32 points, capped to 20.*1\.6\s*$/s,
    /Final.*0\.8 hearts of damage · 92% blocked/s,
  ]);
  await pick(page, "resistance", "2");
  await expect(rows.nth(3)).toContainText(/After Resistance.*0\.96/s);
});

test("a slot can differ from the set, and a fall takes a height", async ({ page, visit }) => {
  await visit("en/armor/");
  for (const slot of ["head", "chest"]) {
    await page.locator(`#slot-${slot}`).click();
    await pick(page, `${slot}-protection`, "0");
  }
  await page.locator("#slot-chest").click();
  await expect(page.locator(".enchanting :checked")).toHaveCount(0);
  await page.locator("#type").selectOption("fall");
  await pick(page, "feet-feather-falling", "4");
  await expect(page.locator("#slot-feet")).toContainText(/Netherite.*Protection IV.*Feather Fall\. IV/s);
  await expect(result(page)).toContainText("Highest fall that you survive: 103 blocks");
  await expect(figure(page)).toHaveText("4");
  await page.getByLabel("Height").fill("103");
  await expect(figure(page)).toHaveText("19.999998");
  await expect(result(page)).toContainText("You survive with 0.000001 hearts");
});

test("a threat is found by name, and typed damage comes back", async ({ page, visit }) => {
  await visit("es/armor/?material=none&damage=7&difficulty=hard");
  await pick(page, "attack", "threat");
  await expect(figure(page)).toHaveText("64,5");
  await page.getByRole("searchbox").fill("GOLEM");
  await page.locator(".threats input").check();
  await expect(figure(page)).toHaveText("11,25–32,25");
  await pick(page, "attack", "hit");
  await expect(figure(page)).toHaveText("7");
});

test("1.8.9 shows a range, and offers only what it had", async ({ page, visit }) => {
  await visit("en/armor/?material=netherite&protection=4&height=43&totem=true");
  await page.locator("#edition").selectOption("1.8.9");
  await expect(figure(page)).toHaveText("7.8–23.4");
  await expect(result(page)).toContainText("27.3% chance of dying");
  await expect(page.locator(".steps")).toContainText("mean damage 15.6");
  await expect(page.getByRole("radio", { name: "Netherite" })).toHaveCount(0);
  await page.locator("#edition").selectOption("26.2");
  await expect(page).toHaveURL(/material=netherite.*totem=true/);
});

for (const [name, text, expected] of [
  ["distance", "3", "16.75"],
  ["power", "1", "15"],
  ["height", "13", "10"],
]) {
  test(`emptying ${name} to type it again keeps the attack`, async ({ page, visit }) => {
    await visit(`en/armor/?material=none&${name}=4`);
    await page.locator(`#${name}`).clear();
    await page.keyboard.type(text);
    await expect(figure(page)).toHaveText(expected);
    await expect(page).toHaveURL(new RegExp(`\\?material=none&${name}=${text}$`));
  });
}

test("a mace stays a weapon in 1.8.9, and the page says what it set aside", async ({ page, visit }) => {
  await visit("en/armor/?material=none&weapon=mace&height=5&health=20");
  await page.locator("#edition").selectOption("1.8.9");
  await expect(page.locator("#weapon option:checked")).toHaveText("(Mace)");
  await expect(result(page)).toContainText("There is no figure for “Mace”");
  await expect(result(page).getByRole("button")).toHaveText("Switch to “Diamond Sword”");
  await expect(page.locator(".note")).toContainText(/Not counted in Java 1\.8\.9.*: Mace/);
  await page.locator("#edition").selectOption("26.2");
  await expect(figure(page)).toHaveText("33");
});

test("absorption and modded totals are said where they count", async ({ page, visit }) => {
  await visit("en/armor/?material=none&absorption=4&damage=3&armor=0");
  await expect(page.locator(".steps")).toContainText("absorption takes 3");
  await expect(page.locator(".note")).toContainText("replaces what these pieces give");
  await page.getByRole("radio", { name: "Iron" }).check();
  await expect(figure(page)).toHaveText("1.38");
});

test("a level that only commands give is computed and noted", async ({ page, visit }) => {
  await visit("en/armor/?material=iron&damage=20");
  await page.getByText("Unbreaking, commands and mods").click();
  await page.getByLabel("Helmet: Protection", { exact: true }).fill("255");
  await expect(figure(page)).toHaveText("3.2");
  await expect(page.locator(".note")).toContainText("it takes commands");
});

test("the threat table sorts, under the limits of survival", async ({ page, visit }) => {
  await visit("en/armor/?material=none");
  await page.getByText("What can I survive?", { exact: true }).click();
  const section = page.locator("#fold-survive");
  await expect(section.locator(".stats b")).toHaveText(["22 blocks", "19.99", "2.56 blocks", "2 s", "45.9"]);
  await expect(section.locator("tbody tr")).toHaveCount(108);
  await expect(section.locator("tbody th").first()).toHaveText("Charged creeper");
  await page.getByRole("radio", { name: "Iron" }).check();
  await expect(section.locator(".stats b").nth(3)).toHaveText("5 s");
  await section.getByRole("button", { name: "Threat", exact: true }).click();
  await expect(section.locator("tbody th").first()).toHaveText("Bed or Respawn Anchor");
});

test("loadouts are compared, and a name stays text", async ({ page, visit }) => {
  await visit("en/armor/?material=none&chest=diamond&loadout-2=none;leather,protection:4;none;none");
  const section = page.locator("#fold-compare");
  await section.locator("#name-2").fill("=<b>|{{x}}");
  await expect(section).toContainText("Below a hit of 8.7, “Your gear” takes less. Above it, “=<b>|{{x}}” does.");
  await section.getByRole("slider").focus();
  for (let step = 0; step < 5; step++) await page.keyboard.press("ArrowRight");
  await expect(section.locator(".readout")).toHaveText("Damage dealt: 5 · Your gear: 3.8 · =<b>|{{x}}: 4.1");
  await section.locator("#fold-export-loadouts summary").click();
  await section.getByRole("button", { name: "CSV" }).click();
  await expect(section.locator("textarea")).toHaveValue(/\n'=<b>\|\{\{x\}\} ★,8\.2,/);
  for (let added = 0; added < 2; added++) await section.getByRole("button", { name: "Add a set" }).click();
  await expect(section.locator("tbody tr")).toHaveCount(4);
  await expect(section.getByRole("button", { name: "Add a set" })).toHaveCount(0);
});

test("the best enchantments can be worn", async ({ page, visit }) => {
  await visit("en/armor/?material=diamond&threat=creeper&threats=current");
  const section = page.locator("#fold-enchant");
  await expect(section.locator("tbody th").first()).toHaveText("3× Protection + 1× Blast Prot.");
  await expect(section).toContainText("4 wasted");
  await section.getByRole("button", { name: "Wear it" }).click();
  await expect(page.locator(".steps")).toContainText("20 points");
});

test("the best owned set is found", async ({ page, visit }) => {
  await visit("en/armor/?damage=10&threats=current&owned-chest=leather,protection:4;diamond");
  const section = page.locator("#fold-wardrobe");
  await expect(section.locator(".outfit")).toContainText("Leather · Protection IV");
  for (const [slot, name] of [
    ["head", "Helmet"],
    ["legs", "Leggings"],
    ["feet", "Boots"],
  ]) {
    await section.getByRole("button", { name: `+ ${name}` }).click();
    await section.locator(`#owned-${slot}-0`).selectOption("diamond");
  }
  await expect(section.locator(".outfit")).not.toContainText("Leather");
});

test("a full chest is drawn whole", async ({ page, visit }) => {
  await visit(`en/armor/?owned-head=${Array(16).fill("iron").join(";")}`);
  await expect(page.locator(".owned")).toHaveCount(16);
  await expect(page.getByRole("button", { name: "+ Helmet" })).toHaveCount(0);
});

test("the verdict and the threat table cover what follows a hit", async ({ page, visit }) => {
  await visit("en/armor/?material=iron&threat=wither_skull&difficulty=hard");
  await expect(result(page).locator(".verdict.dead")).toHaveText("You die of what follows the hit");
  await openAll(page, "#fold-survive");
  await expect(page.locator("#fold-survive tr", { hasText: "what follows" }).first()).toBeVisible();
  await page.locator("#edition").selectOption("1.21.1");
  await expect(result(page).locator(".verdict.unsure")).toBeVisible();
  await expect(result(page)).toContainText("this counts the hit alone");
});

test("a stand-in can be tapped, and Bedrock lists only its own types of damage", async ({ page, visit }) => {
  await visit("en/armor/?material=netherite&edition=1.8.9");
  await pick(page, "material", "diamond");
  await expect(page).toHaveURL(/material=diamond/);
  await pick(page, "platform", "bedrock");
  for (const type of await page.locator("#type option").evaluateAll((all) => all.map(({ value }) => value))) {
    await page.locator("#type").selectOption(type);
    await expect(figure(page), type).toBeVisible();
  }
});

test("a lone helmet is named, and with no armor the search asks for some", async ({ page, visit }) => {
  await visit("en/armor/?material=none&head=diamond,protection:4");
  await expect(result(page)).toContainText("Diamond (Helmet) · Protection IV");
  await visit("en/armor/?material=none&height=30&totem=true");
  await expect(result(page)).toContainText("22 blocks, without your totem");
  await openAll(page, "#fold-enchant");
  await expect(page.getByRole("button", { name: "Pick armor" })).toBeVisible();
});

test("a search for the elytra finds the crash, with its speeds to tap", async ({ page, visit }) => {
  await visit("en/armor/?protection=4&threat=creeper");
  await page.getByRole("searchbox").fill("elytra");
  await page.getByRole("button", { name: "An elytra crash" }).click();
  await pick(page, "speed", "67.8");
  await expect(result(page)).toContainText(/16\.07.*Fastest crash that you survive: 82\.9/s);
});
