import { HARD_RESCUE } from "../../scripts/benchmarks/worst.mjs";
import { expect, figure, live, openAll, option, pick, result, test } from "../support/fixtures.mjs";

const BY_LUCK = "question=outlast&threat=zombie&material=iron&unbreaking=3&durability=4&seconds=14";
const [GREEN, RED] = ["rgb(126, 232, 168)", "rgb(255, 154, 154)"];
const advice = (page) => page.locator(".advice");
const OLD_DUEL = "question=duel&edition=1.8.9&protection=4&rival-protection=4&sharpness=5&rival-sharpness=5";

test("a weapon and a victim give hits and seconds, and Smite replaces Sharpness", async ({ page, visit }) => {
  await visit("en/fight/");
  await page.locator("#victim").selectOption("wither");
  await page.locator("#weapon").selectOption("netherite_sword");
  await pick(page, "smite", "5");
  await expect(option(page, "sharpness", "0")).toBeChecked();
  await expect(result(page)).toContainText(/16.*hits.*9\.75\ss/s);
  await expect(page.locator(".assumed")).toContainText("no knockback or lag");
});

test("an attack that cannot reach says why, and an estimate gives no time", async ({ page, visit }) => {
  await visit("en/fight/?weapon=bow&victim=enderman");
  await expect(figure(page)).toHaveText("Never");
  await expect(page.locator(".assumed")).toContainText("cannot reach");
  await visit("en/fight/?edition=bedrock&weapon=netherite_sword&sharpness=1");
  await expect(result(page)).toContainText(/≈ 2–3.*Bedrock · reported.*at least 0\.5\ss between hits/s);
  await expect(page.locator(".assumed")).toContainText("natural armor in Bedrock is not known");
  await visit("en/fight/?edition=1.8.9&question=duel");
  await pick(page, "question", "outlast");
  await expect(result(page)).toContainText("no figure for “Java 1.8.9");
  await result(page).getByRole("button").click();
  await expect(result(page).locator(".tag")).toHaveText(/^Java 26/);
});

test("the sword outranks the axe, and a player's own weapons can be listed", async ({ page, visit }) => {
  await visit("en/fight/?weapon=diamond_axe&victim=enderman#weapons");
  await page.getByRole("button", { name: "Add the one in hand" }).click();
  await page.locator("#weapon").selectOption("diamond_sword");
  await expect(page.locator("#fold-weapons tbody tr")).toHaveText([
    /Diamond Sword\s*7\s*6\s*3\.25/,
    /Diamond Axe\s*9\s*5\s*4/,
  ]);
});

test("the inverses can be tried, and every mob is listed", async ({ page, visit }) => {
  await visit("en/fight/?weapon=mace&victim=iron_golem");
  await openAll(page);
  await expect(page.locator("#fold-victims tbody tr")).toHaveCount(102);
  await page.locator(".savings li", { hasText: "A fall of 46.7 blocks" }).getByRole("button").click();
  await expect(figure(page)).toHaveText("1");
  await expect(page.locator(".controls #every")).toHaveValue("40");
});

test("outlasting says what would save you, and it does", async ({ page, visit }) => {
  await visit("en/fight/?question=outlast&material=iron");
  await page.getByRole("button", { name: "Lava" }).click();
  await page.locator("#threat-for").fill("3");
  await expect(result(page)).toContainText("until you die");
  await expect(result(page).locator("p.verdict")).toHaveCSS("color", RED);
  await expect(page.locator("tr", { hasText: "Death" })).toBeAttached();
  const apples = advice(page).locator("li", { hasText: "Golden Apple" });
  const [hearts] = (await apples.textContent()).match(/[\d.]+\s♥/);
  await apples.getByRole("button", { name: "Try it" }).click();
  await expect(result(page)).toContainText("You last");
  await expect(page.locator("#heal-below option:checked")).toHaveText(hearts);
  await expect(advice(page)).toHaveCount(0);
});

test("a link's threshold in points is shown and chosen in hearts", async ({ page, visit }) => {
  await visit("en/fight/?question=outlast&heal=golden_apple&heal-below=7.5");
  await expect(page.locator("#heal-below option:checked")).toHaveText("3.75 ♥");
  await page.locator("#heal-below").selectOption({ label: "6 ♥" });
  await expect(page).toHaveURL(/heal-below=12/);
  await expect(result(page)).toContainText(/below 6\s♥/);
});

test("better armor that just misses the threshold is explained", async ({ page, visit }) => {
  await visit("en/fight/?question=outlast&threat=vindicator&difficulty=hard&protection=2&heal=golden_apple");
  await expect(advice(page)).toContainText("Weaker armor lasts longer here (Diamond)");
});

test("a long search for a rescue follows the verdict, and the latest edit", async ({ page, host }) => {
  const fewer = HARD_RESCUE.replace("totems=64", "totems=40");
  await host(`<armorlab-fight id="edited" view="compact" query="${HARD_RESCUE}"></armorlab-fight>
    <armorlab-fight id="fresh" view="compact" query="${fewer}"></armorlab-fight><script>
    edited.addEventListener("armorlab-ready", ({ detail }) => {
      document.title = detail.summary;
      edited.setAttribute("query", "${fewer}");
    })</script>`);
  await expect(page).toHaveTitle(/until you die.*Looking for what would save you/);
  await expect(page.locator(".advice[aria-busy=false]")).toHaveCount(2, { timeout: 60_000 });
  await expect(advice(page.locator("#edited"))).toHaveText(await advice(page.locator("#fresh")).textContent());
});

test("the page is told of the odds and the advice once they are worked out", async ({ page, host }) => {
  await host(`<script>addEventListener("armorlab-change", ({ detail }) => { if (!detail.pending) document.title = detail.summary; })</script>
    <p style="height: 300vh"></p><armorlab-fight view="compact" loading="eager" query="${BY_LUCK}&seconds=16"></armorlab-fight>`);
  await expect(page).toHaveTitle(/: [\d.]+% chance to last\..*1,000 fights\. With /);
});

for (const [kind, start, end] of [
  ["an element", "armorlab-fight", "armorlab-fight"],
  ["a div", 'div class="armorlab" data-tool="fight"', "div"],
]) {
  test(`${kind} that leaves the page takes up its work when it comes back`, async ({ page, host }) => {
    await host(`<${start} id="siege" data-view="compact" data-query="${BY_LUCK}&seconds=16&runs=5000"></${end}><script>
      siege.addEventListener("armorlab-ready", ({ currentTarget }) => {
        currentTarget.remove();
        setTimeout(() => document.body.append(currentTarget), 200);
      })</script>`);
    await expect(advice(page)).toContainText("What would save you");
    await expect(page.locator(".assumed")).toContainText("5,000 fights");
  });
}

test("where the game fixes no interval, it is asked for", async ({ page, visit }) => {
  await visit("en/fight/?question=outlast&threat=vex");
  await expect(page.locator(".note")).toContainText("How often");
  await expect(result(page)).toContainText(/Vex \(every 2\ss\)/);
});

test("a duel by chance has odds that its link repeats", async ({ page, visit }) => {
  await visit(`en/fight/?${OLD_DUEL}`);
  await page.getByRole("button", { name: "Roll again" }).click();
  await expect(page).toHaveURL(/seed=\d\d/);
  await expect(result(page)).toContainText(/^[\d.]+%\s*chance to win.*you win [\d.]+% of the time/s);
  const before = await result(page).textContent();
  await page.reload();
  await live(page);
  await expect(result(page)).toHaveText(before);
});

test("each round of a duel has the colour of its own ending", async ({ page, visit }) => {
  await visit("en/fight/?question=duel&material=diamond");
  await expect(result(page).getByText("you win at")).toHaveCSS("color", GREEN);
  await expect(result(page).getByText("the rival wins at")).toHaveCSS("color", RED);
});

test("seeds and odds are out of sight where nothing hangs on them", async ({ page, visit }) => {
  for (const query of ["question=duel&material=diamond&unbreaking=3", "weapon=bow&victim=chicken"]) {
    await visit(`en/fight/?${query}`);
    await openAll(page);
    await expect(page.locator("#fold-finer input").first()).toBeVisible();
    await expect(page.locator("armorlab-fight").getByText(/seed|odds|luck|roll again/i)).toHaveCount(0);
  }
});

test("a compact duel is ready with its answer, and follows a change of question", async ({ page, host }) => {
  await host(`<script>addEventListener("armorlab-ready", ({ detail }) => { document.title = detail.summary; })</script>
    <armorlab-fight view="compact" question="duel" inputs="question"></armorlab-fight>`);
  await expect(page).toHaveTitle(/First blow wins/);
  await page.locator("#question").selectOption("kill");
  await expect(figure(page)).toHaveText("3");
});

test("a question whose code fails to load says so, and comes when it can", async ({ page, visit }) => {
  await visit("en/fight/");
  await page.route("**/fight-sections-*.wasm", (route) => route.abort());
  await pick(page, "question", "duel");
  await expect(result(page).getByRole("alert")).toBeVisible();
  await page.unrouteAll();
  await result(page).getByRole("button").click();
  await expect(figure(page)).toHaveText("You win");
});

test("the armor calculator shows an after-effect, and leads here with the same gear", async ({ page, visit }) => {
  await visit("en/armor/?material=netherite&protection=4&head=iron&threat=wither_skull&difficulty=hard");
  await expect(result(page)).toContainText("Then Wither II for 40 s: about 14 more with no healing");
  await page.getByRole("link", { name: /whole fight/ }).click();
  await expect(result(page)).toContainText(/Wither, skull impact.*Iron, Netherite · Protection IV · Hard/s);
});

test("taking a weapon from the ranking loses none of the others", async ({ page, visit }) => {
  await visit("en/fight/?weapon=iron_sword&sharpness=5&victim=zombie#weapons");
  const rows = page.locator("#fold-weapons tbody tr");
  await expect(rows).toHaveCount(10);
  await rows.getByRole("button", { name: "Bow", exact: true }).click();
  await expect(rows).toHaveCount(10);
  await rows.getByRole("button", { name: "Iron Sword (Sharpness V)" }).click();
  await expect(option(page, "sharpness", "5")).toBeChecked();
});

test("an edition that a question lacks can be forgotten", async ({ page, visit }) => {
  await visit("en/fight/?question=outlast&edition=1.8.9");
  await page.getByRole("button", { name: "Forget what does not count" }).click();
  await expect(result(page)).not.toContainText("cannot be answered");
  await expect(page).not.toHaveURL(/edition/);
});

test("where chance enters the odds lead, and advice gives the odds that it promised", async ({ page, visit }) => {
  await visit(`en/fight/?${BY_LUCK}&seconds=16`);
  await expect(result(page)).toContainText(/^[\d.]+%\s*chance to last/);
  await expect(page.locator(".run")).toContainText("one run, seed 1");
  const offer = advice(page).locator("li").last();
  const [promised] = (await offer.textContent()).match(/[\d.]+%/) ?? [/^16\ss$/];
  await offer.getByRole("button").click();
  await expect(figure(page)).toHaveText(promised);
  await expect(result(page).locator("p.verdict")).toHaveCSS("color", GREEN);
});

test("an article can show the chance of lasting", async ({ page, host }) => {
  await host(`<armorlab-fight view="inline" show="chance_to_last" query="${BY_LUCK}"></armorlab-fight>`);
  await expect(page.locator("armorlab-fight")).toContainText(/≈\s\d+%/);
});

test("a compact view offers the input that its answer turns on", async ({ page, host }) => {
  await host(`<armorlab-fight view="compact" weapon="mace"></armorlab-fight>
    <armorlab-fight view="compact" question="outlast" threat="vex"></armorlab-fight>`);
  await expect(page.locator("#height, #threat-every")).toHaveCount(2);
});

test("a rival is dressed piece by piece, like the player", async ({ page, visit }) => {
  await visit("en/fight/?question=duel&material=diamond&protection=4&rival-protection=4");
  await expect(figure(page)).toHaveText("First blow wins");
  await page.locator("#rival-slot-chest").click();
  await pick(page, "rival-chest", "elytra");
  await expect(figure(page)).toHaveText("You win");
  await expect(result(page)).toContainText("Diamond, Elytra · Protection IV ×3");
});

test("the armor page's player, spear and speed arrive in the fight", async ({ page, visit }) => {
  await visit("en/armor/?material=diamond&absorption=4&weapon=netherite_spear&speed=12");
  const damage = await figure(page).innerText();
  await page.getByRole("link", { name: "whole fight" }).click();
  await expect(result(page)).toContainText(`The first hit takes ${damage} of its 24 health.`);
});

test("a level that is left over from another weapon is mentioned, and can be forgotten", async ({ page, visit }) => {
  await visit("en/fight/?weapon=mace&sharpness=5");
  await expect(result(page)).toContainText("Left over from another weapon, and not counted: Sharpness V.");
  await page.getByRole("button", { name: "Forget what does not count here" }).click();
  await expect(result(page)).not.toContainText("Sharpness");
});

test("each row of levels keeps its mark through changes of weapon", async ({ page, visit }) => {
  await visit("en/fight/?weapon=diamond_sword&sharpness=5&fire-aspect=2&strength=1");
  for (const weapon of ["mace", "bow", "trident", "diamond_axe", "diamond_sword"]) {
    await page.locator("#weapon").selectOption(weapon);
    await expect(page).toHaveURL(new RegExp(`weapon=${weapon}`));
    await expect(page.locator(".wanted [role=radiogroup]:not(:has(:checked))")).toHaveCount(0);
  }
});

test("a weapon that breaks is counted, and a ranked mace keeps its height", async ({ page, visit }) => {
  await visit("en/fight/?weapon=mace&height=60&victim=warden#weapons");
  await page.getByRole("button", { name: "Add the one in hand" }).click();
  await page.locator("#weapon").selectOption("golden_sword");
  await expect(result(page)).toContainText("It takes 4 of these weapons: the first breaks on hit 32.");
  await expect(page.locator("#fold-weapons tbody tr")).toHaveText([
    /Mace \(Critical hit, a fall of 60 blocks\)\s*120\s*5/,
    /Golden Sword · 4 weapons/,
  ]);
});

test("a player who fights back learns who wins, and the advice turns a loss into a win", async ({ page, visit }) => {
  await visit("en/fight/?question=outlast&material=diamond&protection=2");
  await page.getByRole("button", { name: "Wither" }).click();
  await expect(page.locator("#weapon")).toHaveCount(0);
  await page.getByLabel("I fight back").check();
  await expect(figure(page)).toHaveText("You lose");
  await expect(result(page)).toContainText(/Enemy health left: \d+ of 300/);
  await advice(page).getByRole("listitem").filter({ hasText: "Totem" }).getByRole("button").click();
  await expect(figure(page)).toHaveText("You win");
  await expect(page.locator(".course").first()).toContainText(/You.*Wither.*Wither: Death/s);
});

test("shares that land give odds, and the result states the order of attack", async ({ page, visit }) => {
  await visit("en/fight/?fight-back=true&threat=ravager&threats=vindicator:1;pillager_arrow:2&material=diamond");
  await expect(result(page)).toContainText("Order of attack: Vindicator → Ravager → 2 × Pillager.");
  await page.locator("#swings-landing").fill("80");
  await page.locator("#attacks-landing").fill("50");
  await expect(result(page)).toContainText(/%.*chance to win/s);
});

test("a duelist blocks by a stated rule", async ({ page, visit }) => {
  await visit("en/fight/?question=duel&material=diamond");
  await page.getByRole("group", { name: "Your rival" }).getByLabel("Shield raised").check();
  await expect(figure(page)).toHaveText("You lose");
  await expect(page.locator(".assumed")).toContainText("An axe knocks it down");
});

test("a custom mob's capped armor says so, and the caps can be lifted", async ({ page, visit }) => {
  await visit("en/fight/?victim=cow&weapon-damage=200#custom");
  await page.locator("#custom-victim-health").fill("1000");
  await page.locator("#custom-victim-armor-points").fill("40");
  await page.locator("#custom-victim-toughness").fill("32");
  await expect(result(page)).toContainText(/takes 152 of its 1,000.*at most 30 armor/s);
  await page.locator(".answer").getByRole("button", { name: /caps/ }).click();
  await expect(result(page)).toContainText("takes 40 of its 1,000");
  await expect(result(page)).not.toContainText("does not count");
});

test("in Bedrock a shield is lacking, and no weapon is blamed for it", async ({ page, visit }) => {
  await visit("en/fight/?fight-back=true&edition=bedrock&blocking=true");
  await expect(result(page)).toContainText("Shield raised");
  await expect(result(page)).not.toContainText("with this weapon");
});

test("a button that turns fighting back off says so", async ({ page, visit }) => {
  await visit("en/fight/?fight-back=true&edition=bedrock&sharpness=5&strength=1");
  await result(page).getByRole("button", { name: "I fight back: No" }).click();
  await expect(page.getByLabel("I fight back")).not.toBeChecked();
});

test("the whole set's fields name the pieces that have values of their own", async ({ page, visit }) => {
  await visit("en/fight/?question=outlast&material=iron&unbreaking=2&chest=iron,thorns:3,damage:40");
  await openAll(page, "#fold-finer");
  await expect(page.locator("#fold-finer .hint")).toHaveText([
    "Points left: Chestplate 200",
    "With a level of their own: Chestplate III",
  ]);
});

test("a fight with spare totems says how soon the next is held", async ({ page, visit }) => {
  await visit("en/fight/?question=outlast&totems=2");
  await expect(page.locator(".assumed")).toContainText("the next is in hand at once");
  await visit("en/fight/?question=outlast&totems=1");
  await expect(page.locator(".assumed")).toContainText("knockback");
  await expect(page.locator(".assumed")).not.toContainText("totem");
});
