// What you see is what counts: cases that once gave an answer from a value off screen.

import { expect, figure, live, openAll, option, pick, result, test } from "../support/fixtures.mjs";

const compact = (tool, attributes) => `<armorlab-${tool} view="compact" ${attributes}></armorlab-${tool}>`;

/** The address follows an edit in a task of its own. */
async function reload(page, address) {
  await expect(page).toHaveURL(address);
  await page.reload();
  await live(page);
}

async function exported(page, id, format) {
  const menu = page.locator(`#fold-export-${id}`);
  await openAll(page, `#fold-export-${id}`);
  await menu.getByRole("button", { name: format }).click();
  return menu.locator("textarea").inputValue();
}

test.describe("armor", () => {
  test("what 1.8.9 lacks comes back after a reload", async ({ page, visit }) => {
    await visit("en/armor/?material=netherite&totem=true&threat=warden_melee&owned-chest=netherite;iron");
    const before = await result(page).textContent();
    await page.locator("#edition").selectOption("1.8.9");
    await reload(page, /1\.8\.9/);
    await expect(page.getByRole("alert")).toHaveCount(0);
    await expect(page.locator(".inputs > .note")).toContainText(/Netherite · Totem.*Warden/);
    await expect(page.locator(".lacking")).toContainText("Netherite");
    await page.locator("#owned-chest-1").selectOption("golden");
    await page.locator("#edition").selectOption("26.2");
    await expect(result(page)).toHaveText(before);
    await expect(page).toHaveURL(/threat=warden_melee&owned-chest=netherite%3Bgolden$/);
  });

  test("a mace drops Sharpness and keeps the focus, and an old link shows its Sharpness", async ({ page, visit }) => {
    await visit("en/armor/?material=none&weapon=iron_sword&sharpness=5");
    await page.locator("#weapon").focus();
    await page.locator("#weapon").selectOption("mace");
    await expect(figure(page)).toHaveText("6");
    await expect(page.locator("#weapon")).toBeFocused();
    await page.locator("#weapon").selectOption("iron_sword");
    await expect(option(page, "sharpness", "5")).toBeChecked();
    await visit("en/armor/?material=none&weapon=mace&sharpness=5");
    await expect(figure(page)).toHaveText("9");
    await expect(option(page, "sharpness", "5")).toBeChecked();
  });

  test("an elytra or an empty slot has no Protection", async ({ page, visit }) => {
    await visit("en/armor/?material=netherite&protection=4&height=50");
    await page.locator("#slot-chest").click();
    for (const level of ["3", "4"]) await pick(page, "chest-protection", level);
    await pick(page, "chest", "elytra");
    await expect(result(page)).toContainText(/24\.44.*You die/s);
    await page.locator("#slot-head").click();
    await pick(page, "head-protection", "3");
    await pick(page, "head", "none");
    await expect(page.locator("#slot-head")).not.toContainText("Protection");
  });

  test("a wrong text waits unseen while its attack is away", async ({ page, visit }) => {
    await visit("en/armor/?material=none");
    await page.locator("#damage").fill("abc");
    await pick(page, "attack", "fall");
    await expect(figure(page)).toHaveText("20");
    await expect(page.locator(".problem, .warning")).toHaveCount(0);
    await pick(page, "attack", "hit");
    await expect(page.locator("#damage")).toHaveValue("abc");
    await expect(figure(page)).toHaveCount(0);
  });

  test("a listed blast has a distance in both views, and stays in the link", async ({ page, host, visit }) => {
    await host(compact("armor", 'material="diamond" threat="creeper" inputs="threat,distance"'));
    await page.locator("#distance").fill("5");
    await page.locator("#threat").selectOption("tnt");
    await expect(result(page)).toContainText(/5\.47.*TNT at 5 blocks/s);
    await page.locator("#threat").selectOption("zombie");
    await expect(page.locator("#distance-hint")).toContainText("No effect now");
    await visit("en/armor/?material=diamond&threat=tnt");
    await page.locator("#distance").fill("5");
    await expect(figure(page)).toHaveText("5.47");
    await pick(page, "attack", "explosion");
    await page.locator("#blast").selectOption("end_crystal");
    await reload(page, /blast=end_crystal/);
    await expect(page.locator("#blast")).toHaveValue("end_crystal");
  });

  test("a compact view's set controls reach slots that were set one by one", async ({ page, host }) => {
    const slots = ["head", "chest", "legs", "feet"].map((slot) => `${slot}="iron" ${slot}-protection="1"`).join(" ");
    await host(compact("armor", `${slots} inputs="material,protection"`));
    await expect(page.locator(".aside")).toHaveCount(2);
    await page.locator("#material").selectOption("netherite");
    await page.locator("#protection").fill("4");
    await expect(figure(page)).toHaveText("1.01");
    await expect(page.locator(".aside")).toHaveCount(0);
  });

  test("a fall chosen from a compact view's types has a height, and a way back", async ({ page, host }) => {
    await host(compact("armor", 'material="none" damage="7" inputs="damage,type"'));
    await page.locator("#type").selectOption("fall");
    await page.locator("#height").fill("13");
    await expect(figure(page)).toHaveText("10");
    await page.locator("#type").selectOption("lava");
    await expect(figure(page)).toHaveText("7");
  });

  test("1.8.9 compares no set that it lacks, and shows the mean that the star goes by", async ({ page, visit }) => {
    await visit("en/armor/?edition=1.8.9&protection=4&loadout-2=netherite&name-2=Full+netherite&loadout-3=iron");
    const section = page.locator("#fold-compare");
    await expect(section.locator("tbody th")).toHaveText(["Your gear ★", "Set 3"]);
    await expect(section).toContainText("Not compared");
    await expect(section.getByRole("columnheader", { name: "Mean damage taken" })).toBeVisible();
  });

  test("one level in the grid leaves the piece's others, and the closed page shows it", async ({ page, visit }) => {
    await visit("en/armor/?protection=4&health=9&unbreaking=3");
    await page.locator("#head-blast-protection").fill("0");
    await expect(page.locator("#head-protection")).toHaveValue("4");
    await page.locator("#legs-fire-protection").fill("2");
    for (const id of ["commands", "effects"]) await page.locator(`#fold-${id} > summary`).click();
    await expect(page.locator(".inputs summary small")).toHaveText(["Health: 9"]);
    await expect(page.locator("#slot-legs small")).toHaveText(["Protection IV", "Fire Prot. II", "Unbreaking III"]);
  });

  test("each limit of survival names what it holds for", async ({ page, visit }) => {
    await visit("en/armor/?material=iron&damage=10&surface=hay_block&by-mob=true&difficulty=hard");
    await openAll(page, "#fold-survive");
    await expect(page.locator(".stats small")).toContainText([
      "Solid ground",
      "before difficulty (Hard)",
      "Power 3 · Hard",
    ]);
  });

  test("an attribute's edition reports no material", async ({ page, host }) => {
    await host("<armorlab-armor></armorlab-armor>");
    await live(page);
    await page.locator("armorlab-armor").evaluate((widget) => widget.setAttribute("edition", "1.8.9"));
    await expect(result(page)).toContainText("1.8.9");
    await expect(page.locator(".root")).not.toContainText(/netherite/i);
  });

  test("the language link has a shared set-up while the page loads", async ({ page, site }) => {
    await page.route("**/lib/*.{js,wasm}", () => {});
    await page.goto(`${site.url}en/armor/?material=iron&lang=en`, { waitUntil: "commit" });
    await expect(page.locator("a.language[lang=es]")).toHaveAttribute("href", /es\/armor\/\?material=iron$/);
  });

  test("sets and pieces are removed one at a time, and the focus stays near", async ({ page, visit }) => {
    await visit("en/armor/?loadout-2=iron&owned-head=iron;golden;diamond");
    await page.getByRole("button", { name: "Remove Helmet 1" }).dblclick();
    await expect(page).toHaveURL(/owned-head=golden%3Bdiamond$/);
    await page.getByRole("button", { name: "Remove Set 2" }).press("Enter");
    await expect(page.getByRole("button", { name: "Add a set" })).toBeFocused();
    await reload(page, /loadout-2=off/);
    await expect(page.locator("#fold-compare tbody tr")).toHaveCount(1);
    await page.getByRole("button", { name: "Wear it" }).press("Enter");
    await expect(page.getByRole("button", { name: "You are wearing it" })).toBeFocused();
  });

  test("tables name the gear, and CSV has one number in a cell", async ({ page, visit }) => {
    await visit("en/armor/?material=diamond&protection=2&resistance=1&threat=iron_golem&owned-feet=iron");
    await openAll(page);
    expect(await exported(page, "threats", "Markdown")).toContain("Diamond (Protection II), Resistance I");
    expect(await exported(page, "loadouts", "CSV")).toMatch(
      /\nYour gear ★,[\d.]+,[\d.]+,\d+,\d+,.*Diamond \(Protection II\)/,
    );
    expect(await exported(page, "materials", "CSV")).toContain("\nNetherite,20,12,");
    expect(await exported(page, "outfits", "CSV")).not.toMatch(/pts/);
  });
});

test.describe("durability", () => {
  test("commands start from the pasted rules, after a reload too", async ({ page, visit }) => {
    await visit("en/durability/?percent-bows=50");
    await page.locator("#paste").fill("/gamerule ig:dm_infinity_elytra true\n/gamerule ig:dm_show_tooltip true");
    await page.getByRole("button", { name: "Load" }).click();
    await expect(page.locator("#fold-planner")).toContainText(/Line 2:.*not used here.*what your server has/s);
    await page.getByLabel("Elytra: Never wears").uncheck();
    await reload(page, /diamond_axe&server-rules/);
    await expect(page.locator("#commands")).toHaveValue("/gamerule ig:dm_infinity_elytra false");
  });

  test("a compact view's presets are in words, and stay with their item", async ({ page, host }) => {
    await host(compact("durability", 'item="iron_axe" use="hit_entity" durability="100" inputs="item"'));
    await expect(result(page)).toContainText(/Iron Axe.*Hit a mob or player · Durability left: 100/s);
    await page.locator("#item").selectOption("bow");
    await expect(figure(page)).toHaveText("384");
    await expect(page.getByRole("alert")).toHaveCount(0);
  });

  test("a refused Unbreaking heads no figure", async ({ page, visit }) => {
    await visit("en/durability/?durability=500000&unbreaking=3");
    await expect(page.getByRole("alert")).toContainText("Allowed: 0 to 1.");
    await expect(result(page)).not.toContainText("Unbreaking III");
  });

  test("a throw stays a throw until it gets another wear", async ({ page, visit }) => {
    await visit("en/durability/?item=trident&use=throw_or_riptide&percent=161&uses=9");
    const before = await figure(page).textContent();
    await expect(page.locator("#fold-target .stats b")).toHaveCount(1);
    await openAll(page, "#fold-wear");
    for (const text of ["", "1"]) await page.locator("#amount").fill(text);
    await expect(figure(page)).toHaveText(before);
    await page.locator("#amount").fill("2");
    await expect(page.locator("#use-hint")).toHaveText("No effect with “Wear per use: 2”.");
    await expect(page.locator("#fold-target .stats b")).toHaveCount(3);
    await page.locator("[name=single-use]").check();
    await expect(page.locator("#fold-target .stats b")).toHaveCount(1);
  });

  test("a stopped run stays stopped, and a section's bad value stays in its section", async ({ page, visit }) => {
    await visit("en/durability/?item=netherite_axe&percent=4000&runs=1000000&seed=1&percent-bows=5");
    await page.getByRole("button", { name: "Stop" }).dblclick();
    const status = page.locator("#fold-simulation [role=status]");
    await expect(status).toContainText("Stopped at");
    const stopped = await status.textContent();
    await page.locator("#percent-bows").fill("-");
    await expect(page.locator("#fold-planner .withheld")).toContainText("Bows");
    await expect(figure(page)).toHaveText("81,240");
    await page.locator("#percent-bows").fill("-1");
    await expect(page).toHaveURL(/seed=1&percent-bows=-1$/);
    await expect(status).toHaveText(stopped);
  });

  test("a doubtful list shows its reading, and an elytra's matrix is in seconds", async ({ page, visit }) => {
    await visit("en/durability/?item=elytra&game=modded");
    await page.locator("#percents").fill("5,100");
    await expect(page.locator("#percents-hint")).toHaveText("Read as 5; 100.");
    await expect(page.locator("thead")).not.toContainText(/\buses?\b/i);
  });
});

test.describe("tooltip", () => {
  test("a calibration belongs to its level, and gives way to a modded effectiveness", async ({ page, visit }) => {
    await visit("en/tooltip/?armor=400&level=17&difficulty=hard&stock-percent=53");
    await page.locator("#level").fill("20");
    await reload(page, /level=20/);
    await expect(result(page)).toContainText(/35\.9%.*it is for Level 17 · Hard/s);
    await page.locator("#level").fill("17");
    await expect(result(page)).toContainText("your reduction is between");
    await page.locator("#effectiveness").fill("0.5");
    await expect(result(page)).toContainText("No effect with “Effectiveness (modded game): 0.5”");
  });

  test("each bound has its own direction, and a calibrated need is a range", async ({ page, visit }) => {
    await visit("en/tooltip/?armor=1000&level=50&difficulty=normal&target=50");
    await expect(page.locator(".stats b")).toHaveText([/^≤/, /^≤/, /^≥/]);
    await openAll(page);
    await expect(page.locator("#fold-hit .stats b")).toHaveText([/^≥/, /^≥/, /^≥/, /^≤/]);
    await page.locator("#stock-percent").fill("50");
    await expect(page.locator("#fold-answers .stats b").nth(2)).toHaveText("1,442–1,500");
    await page.locator("#target").fill("0");
    await expect(page.locator("#fold-answers .stats b").nth(2)).toHaveText("0");
  });
});

test.describe("the builder", () => {
  const snippet = (page) => page.locator("#snippet");

  test("keeps an edit in its preview, and its address", async ({ page, visit }) => {
    await visit("en/embed/?tool=armor&material=iron&damage=20&host=html");
    await page.locator(".preview #damage").clear();
    await page.locator(".preview #damage").pressSequentially("37.5");
    await page.getByRole("checkbox", { name: "Resistance", exact: true }).check();
    await page.locator("#site").fill("https://wiki.example/lab");
    await expect(page.locator(".set-up #damage")).toHaveValue("37.5");
    await reload(page, /site=https/);
    await expect(snippet(page)).toHaveValue(/wiki\.example\/lab\/lib.*damage="37\.5".*"damage,type,resistance"/s);
    await expect(page.getByText("came with the link")).toHaveCount(0);
  });

  test("warns of an address from a link, and needs none for MediaWiki", async ({ page, visit }) => {
    await visit("en/embed/?host=html&site=https://other.example/");
    await expect(page.getByText("came with the link")).toBeVisible();
    await page.locator("#site").fill("nonsense");
    await page.locator("#host").selectOption("mediawiki");
    await expect(snippet(page)).toHaveValue(/^\{\{Armorlab armor/);
  });

  test("its inputs follow the attack after a reload", async ({ page, visit }) => {
    await visit("en/embed/");
    await reload(page, /damage=10/);
    await pick(page.locator(".set-up"), "attack", "fall");
    await expect(page.locator(".preview [name=height], .preview [name=surface]")).toHaveCount(2);
    await page.locator("#tool").selectOption("tooltip");
    await reload(page, /tool=tooltip/);
    await page.locator("#tool").selectOption("armor");
    await expect(snippet(page)).toHaveValue(/height=23/);
  });
});
