import { expect, figure, readText, result, test } from "../support/fixtures.mjs";

const ROWS = readText("tests/cases/typed.csv")
  .trim()
  .split(/\r?\n/)
  .slice(1)
  .map((line) => [...line.matchAll(/(?:^|,)(?:"([^"]*)"|([^,]*))/g)].map(([, quoted, plain]) => quoted ?? plain));
const TOOL_OF = {
  armor: "tooltip",
  level: "tooltip",
  difficulty: "tooltip",
  percent: "durability",
  item: "durability",
};
const MESSAGES = {
  "must not be negative": "must not be negative",
  "not a number": "not a number",
  "above the stated limit": "above the limit. Allowed: 0 to 1,000,000",
  "whole numbers only": "Whole numbers only",
  "lists the choices": "none, leather, copper",
  "1 to 60": "1 to 60",
};
/** Their controls are lists, which cannot be typed in. */
const CHOICES = ["material", "item", "type", "difficulty", "lang"];

for (const [parameter, lang, typed, mustGive] of ROWS) {
  test(`${parameter} in ${lang}: "${typed}" gives ${mustGive}`, async ({ page, host, visit }) => {
    const tool = TOOL_OF[parameter] ?? "armor";
    await page.addInitScript(() => {
      for (const type of ["armorlab-ready", "armorlab-change"])
        addEventListener(type, ({ detail }) => Object.assign(window, { state: detail }));
    });
    const check = async () => {
      if (parameter === "lang")
        await expect(result(page)).toContainText(mustGive === "Spanish" ? "Sobrevives" : "You survive");
      else if (mustGive.startsWith("message: "))
        await expect(page.getByRole("alert")).toContainText(MESSAGES[mustGive.slice(9)]);
      else if (mustGive === "the default") await expect(page.locator(".steps li b").first()).toHaveText("10");
      else await expect.poll(() => page.evaluate((name) => window.state?.params[name], parameter)).toBe(mustGive);
    };

    await visit(`${lang === "es" ? "es" : "en"}/${tool}/?${new URLSearchParams({ lang, [parameter]: typed })}`);
    await check();
    await host(`<armorlab-${tool} ${parameter}="${typed}"></armorlab-${tool}>`, { lang });
    await check();
    if (CHOICES.includes(parameter)) return;
    await host(
      `<armorlab-${tool} ${parameter === "protection" ? 'view="compact" inputs="protection" protection="1"' : ""}></armorlab-${tool}>`,
      { lang },
    );
    await page.locator(`#${parameter}`).fill(typed);
    await check();
  });
}

test("a field shows how an ambiguous number was read, and the link cannot be misread", async ({ page, visit }) => {
  await visit("es/armor/?material=none");
  await page.locator("#damage").fill("1,234");
  await expect(page.locator("#damage-hint")).toHaveText("Se ha leído como 1,234.");
  await expect(page).toHaveURL(/damage=1\.2340$/);
  await page.locator("#damage").fill("1.234");
  await page.locator("#damage").blur();
  await expect(page.locator("#damage")).toHaveValue("1234");
  await page.getByRole("link", { name: "English" }).click();
  await expect(figure(page)).toHaveText("1,234");
});

test("in a link, a tracker's names are ignored, a bad value is named, and the rest apply", async ({ page, visit }) => {
  await visit("en/armor/?material=iron&damage=20&sharpness=lots&utm_source=x");
  await expect(page.getByRole("alert")).toHaveText(/sharpness=lots\s+That is not a number\. Allowed: 0 to 255\./);
  await expect(result(page)).toContainText(/16.*default for: Sharpness/s);
  await page.getByRole("button", { name: "Reset" }).click();
  await expect(page).toHaveURL(/\?material=iron&damage=20$/);
});
