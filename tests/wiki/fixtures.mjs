import { resolve } from "node:path";
import { test as base, expect, ROOT, readText } from "../support/fixtures.mjs";
import { startWiki } from "./mediawiki.mjs";

export const [DEFINITION] = readText("docs/mediawiki.md").match(/\* armorlab\[.*/);

/** Each call gives a file of tests a wiki of its own. */
export const withWiki = (extensions = "Gadgets,Scribunto") =>
  base.extend({
    wiki: [
      async ({ workerFolder }, use) => {
        const wiki = await startWiki(workerFolder, extensions);
        await use(wiki);
        wiki.stop();
      },
      { scope: "worker" },
    ],
    /** A browser of its own, since one that has seen the wiki keeps the old list of gadgets for five minutes. */
    admin: async ({ browser }, use) => {
      const page = await browser.newPage();
      await use(page);
      await page.close();
    },
  });

export async function upload(page, wiki, file) {
  await page.context().clearCookies();
  await page.goto(wiki.page("Special:UserLogin", "&returnto=Special:Import"));
  await page.locator("[name=wpName]").fill("Admin");
  await page.locator("[name=wpPassword]").fill(wiki.password);
  await page.locator("#wpLoginAttempt").click();
  await page.locator("[name=xmlimport]").setInputFiles(resolve(ROOT, "dist/wiki", file));
  await page.getByLabel("Interwiki prefix").fill("armorlab");
  await page.getByRole("button", { name: "Upload file" }).click();
}

export async function importAsAdmin(page, wiki, file) {
  await upload(page, wiki, file);
  await expect(page.getByText("Import finished!")).toBeVisible();
}

export async function save(page, wiki, title, text) {
  await page.goto(wiki.page(title, "&action=edit"));
  await page.locator("#wpTextbox1").fill(text);
  await page.locator("#wpSave").click();
  await expect(page.locator("#wpTextbox1")).toHaveCount(0);
}
