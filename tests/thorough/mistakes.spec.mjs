// What an author wrote counts, or the figure says that it does not.

import { HARD_ORDER } from "../../scripts/benchmarks/worst.mjs";
import { expect, figure, result, test } from "../support/fixtures.mjs";

const element = (tool, attributes) => `<armorlab-${tool} ${attributes}>?</armorlab-${tool}>`;
const inline = (tool, attributes) => element(tool, `view="inline" ${attributes}`);
const byQuery = (query) => `<span class="armorlab" data-tool="armor" data-query="${query}">?</span>`;
const CREEPER = "threat=creeper&view=inline&show=hearts";

test("a name may have any letter case and underscores", async ({ page, host }) => {
  await host(
    byQuery(`${CREEPER}&Material=iron`) +
      inline("armor", 'threat="creeper" show="hearts" MATERIAL="iron" blast_protection="4"'),
  );
  await expect(result(page)).toHaveText(["18.92", "3.78"]);
});

for (const [mistake, quote, meant] of [
  ["materal=iron", "materal=iron", "material"],
  ["material:iron", "material:iron", "material=iron"],
  ["iron", "iron", "material=iron"],
  ["1=Hierro", "Hierro", "material=iron"],
  ["amenaza=zombie", "amenaza=zombie", "threat"],
  ["1=critical", "critical", "critical=true"],
]) {
  test(`${mistake} gives the nearest name and no figure`, async ({ page, host }) => {
    await host(byQuery(`${CREEPER}&${mistake}`), { lang: "es" });
    const fault = page.getByRole("alert");
    await expect(fault).toContainText(`[${quote}: Ningún parámetro se llama así.`);
    await expect(fault).toContainText(`«${meant}»`);
    await expect(result(page)).toHaveCount(0);
  });
}

test("a mistyped view puts no calculator in a sentence, and no other table in a table's place", async ({
  page,
  host,
}) => {
  const mistakes = [
    "veiw=inline",
    "view=inlnie",
    "1=inline",
    "view=table&rwos=distance:1",
    "view=table&rows=health:1&colums=difficulty",
  ];
  await host(mistakes.map((mistake) => byQuery(`threat=creeper&${mistake}`)).join(" "));
  await expect(page.locator(".fault")).toHaveText([
    /“view”/,
    /Allowed: .*inline/,
    /“view=inline”/,
    /“rows”/,
    /“columns”/,
  ]);
  await expect(page.locator(".root, table")).toHaveCount(0);
});

test("a page shows an unknown name above its result, and keeps it until it is reset", async ({ page, visit }) => {
  await visit("en/armor/?materal=iron&damage=20&utm_source=chat&fbclid=1");
  await expect(page.getByRole("alert")).toHaveText(/^materal=iron .*“material”/);
  await expect(figure(page)).toBeVisible();
  await page.locator("#damage").fill("21");
  await expect(page).toHaveURL(/\?material=netherite&damage=21&materal=iron$/);
  await page.getByRole("button", { name: "Reset" }).click();
  await expect(page).toHaveURL(/damage=21$/);
  await expect(page.getByRole("alert")).toHaveCount(0);
});

test("the attributes of HTML, of frameworks and of browser extensions are no fault", async ({ page, host }) => {
  const foreign =
    'id="a" title="t" aria-label="x" onclick="" about="#m" data-mw="{}" data-v-1a data-testid="x" _ngcontent-1';
  const plain = 'class="armorlab" data-tool="armor"';
  await host(`${inline("armor", `material="none" damage="3" data-mine="1" ${foreign}`)}
    <span ${plain} data-view="inline" data-material="none" data-damage="3" skin_checked="1" ${foreign}></span>
    <span ${plain} data-query="view=inline&material=none&damage=3" data-walked="1"></span>
    <span ${plain} data-view="inline" data-materal="none"></span>`);
  await expect(result(page)).toHaveText(["3", "3", "3"]);
  await expect(page.getByRole("alert")).toHaveText([/materal=none/]);
});

test("a subject that cannot be had has no figure in any view", async ({ page, host }) => {
  await host(
    inline("fight", 'threat="warden"') +
      inline("anvil", 'item="bow" sharpness="5"') +
      element("armor", 'view="compact" edition="1.8.9" threat="zombie"'),
  );
  await expect(page.locator(".fault")).toHaveText([/threat=warden, question=kill/, /“Sharpness V” with “Bow”/]);
  await expect(result(page)).toHaveText(/There is no figure for “Zombie” with “Java 1.8.9”/);
  await result(page).getByRole("button").click();
  await expect(figure(page)).toBeVisible();
});

test("a fight's page offers the question that its threat belongs to", async ({ page, visit }) => {
  await visit("en/fight/?threat=warden");
  await expect(figure(page)).toHaveCount(0);
  await result(page).getByRole("button").click();
  await expect(page).toHaveURL(/question=outlast&threat=warden_melee/);
});

test("a lesser value that does not count marks the figure, and a stored snippet's leftover does not", async ({
  page,
  host,
}) => {
  await host(
    inline("armor", 'attack="threat" distance="3" material="iron" show="hearts"') +
      inline("armor", 'material="iron" damage="10" attack="threat" show="hearts" lang="en"') +
      element("armor", 'view="table" threat="zombie" height="9" rows="difficulty"') +
      element("fight", 'view="compact" victim="cow" totems="2"'),
  );
  await expect(page.locator(".figure-in-text")).toHaveText(["18.92*", "18.92"]);
  await result(page).first().focus();
  await expect(page.locator(".caution")).toHaveText(/^\* Not counted: Distance \(blocks\): 3\. No effect with/);
  await expect(page.locator("caption")).toContainText("Difficulty*");
  await expect(page.locator(".sweep")).toContainText(/\* Not counted: .*: 9\./);
  await expect(page.locator("armorlab-fight .note")).toHaveText(/^Not counted: Totems/);
});

test("a popup says how a doubtful value was read", async ({ page, host }) => {
  await host(inline("armor", 'damage="1.125" protection="lV"'), { lang: "de" });
  await result(page).focus();
  await expect(page.locator(".caution")).toHaveText([/protection=lV: .*55/, /damage=1\.125: .*1125/]);
});

test("a dash in a table says why", async ({ page, host }) => {
  await host(element("anvil", 'view="table" sharpness="5" rows="penalty:0;63"'));
  await expect(page.locator(".sweep .hint")).toHaveText([/^– .*63: In every order, the anvil says “Too Expensive!”/]);
});

test("a table of too much work is refused, and a heavy one waits for the screen and shows its progress", async ({
  page,
  host,
}) => {
  const table = (axes) => element("anvil", `view="table" query="${HARD_ORDER}" ${axes}`);
  await host(
    `${table('rows="damage:1..100" columns="penalty:0..9"')}<p style="height:5000px"></p>${table('rows="penalty:0..3"')}`,
  );
  await expect(page.getByRole("alert")).toHaveText(/too much work/);
  // Longer than the table takes, and than the loader's patience.
  await page.waitForTimeout(6000);
  await expect(page.locator("table, .failure")).toHaveCount(0);
  await page.locator("armorlab-anvil").last().scrollIntoViewIfNeeded();
  await expect(page.getByRole("progressbar")).toBeVisible();
  await expect(page.locator("td")).toHaveCount(4, { timeout: 60_000 });
  await expect(page.getByRole("progressbar")).toHaveCount(0);
});

test("the builder's snippets name their subject and hold nothing dead", async ({ page, visit }) => {
  await visit("en/embed/?tool=armor&view=inline");
  await page.locator('.set-up [name=attack][value="threat"]').check();
  await expect(page.locator("#snippet")).toHaveValue(
    /^\{\{Armorlab armor\|protection=4\|threat=creeper\|view=inline\|lang=en\|fallback=[\d.]+\}\}$/,
  );
  await visit("en/embed/?tool=anvil&item=diamond_pickaxe&sharpness=5&mending=1");
  await expect(page.locator("#snippet")).toHaveValue(
    /^\{\{Armorlab anvil\|item=diamond_pickaxe\|mending=1\|view=compact\|lang=en\|/,
  );
  await expect(page.locator(".preview .note")).toHaveCount(0);
});
