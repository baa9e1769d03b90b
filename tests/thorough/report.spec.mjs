// The links to the source, the licence and the form for a wrong figure.

import { spawnSync } from "node:child_process";
import { messagesOf } from "../../scripts/site/locales.mjs";
import { sourceOf } from "../../scripts/site/repository.mjs";
import { Translator } from "../../www/locales/translator.ts";
import { projectLinks } from "../../www/pages/project-links.ts";
import { expect, figure, live, pick, ROOT, readText, test } from "../support/fixtures.mjs";

const SOURCE = "https://github.com/owner/lab";

/** Serves the site's pages with the links that a build with a source writes, which spares the tests that build. */
function addLinks(page, variables = { ARMORLAB_SOURCE: SOURCE }) {
  const links = projectLinks(new Translator("es", messagesOf("site", "es")), sourceOf(variables), "", undefined);
  return page.route(
    ({ pathname }) => pathname.endsWith("/"),
    async (route) => {
      const html = await (await route.fetch()).text();
      await route.fulfill({ contentType: "text/html", body: html.replace("<footer>", `<footer>${links}`) });
    },
  );
}

const report = (page) => page.getByRole("link", { name: "Avisar de una cifra errónea" });
const fields = async (page) => Object.fromEntries(new URL(await report(page).getAttribute("href")).searchParams);
const reported = async (page, field = "body") => (await fields(page))[field].match(/<(.*)>/)?.[1];

test("a report has the link of what is on screen, before and after an edit", async ({ page, site, visit }) => {
  await addLinks(page);
  await visit("es/armor/");
  expect(await reported(page)).toBe(`${site.url}es/armor/`);
  await pick(page, "material", "iron");
  await page.locator("#damage").fill("7");
  await expect(page).toHaveURL(/damage=7/);
  const [link, shown] = [await reported(page), await figure(page).textContent()];
  expect(link).toBe(page.url());
  await page.goto(link);
  await live(page);
  await expect(figure(page)).toHaveText(shown);
});

test("a report from a home has its example, and one from the builder its choices", async ({ page, visit }) => {
  await addLinks(page);
  await visit("es/");
  await pick(page, "threat", "zombie");
  await pick(page, "material", "none");
  await expect(figure(page)).toHaveText("3");
  await page.goto(await reported(page));
  await expect(page).toHaveURL(/armor\/\?material=none&threat=zombie$/);
  await expect(figure(page)).toHaveText("3");

  await visit("es/embed/");
  await page.locator("#tool").selectOption("durability");
  expect(await reported(page)).toContain("es/embed/?tool=durability");
});

test("a link stays text in a report, and is left out when it is too long for one", async ({ page, visit }) => {
  const name = '"><b>$& {link} &title=x #1 @a';
  await addLinks(page, { ARMORLAB_SOURCE: "https://gitlab.com/group/lab" });
  await visit(`es/armor/?${new URLSearchParams({ "name-1": name })}#a>b`);
  expect(Object.keys(await fields(page))).toEqual(["issue[title]", "issue[description]"]);
  const link = await reported(page, "issue[description]");
  expect(link).not.toMatch(/[<>\s]/);
  expect(new URL(link).searchParams.get("name-1")).toBe(name);

  await visit(`es/armor/?threats=${"ñ".repeat(1000)}`);
  expect((await fields(page))["issue[description]"]).toMatch(/^Enlace a la página: \n/);
});

test("where nobody takes reports, the source and the licence remain", async ({ page, visit }) => {
  await addLinks(page, { ARMORLAB_SOURCE: SOURCE, ARMORLAB_ISSUES: "none" });
  await visit("es/tooltip/");
  await expect(page.locator("footer a")).toHaveText(["Código fuente", "Licencia"]);
});

test("a build with no source writes no link to one", () => {
  expect(sourceOf({ ARMORLAB_SOURCE: "" })).toBeUndefined();
  for (const path of ["", "es/", "en/armor/", "pt-BR/embed/"])
    expect(readText(`dist/${path}index.html`), path).not.toMatch(/<footer>.*<a |data-report/);
  expect(readText("dist/es/index.html")).toContain("en www/locales/, en el código fuente.");
});

test("each kind of host gets its own form", () => {
  const formOf = (source, issues) => sourceOf({ ARMORLAB_SOURCE: source, ARMORLAB_ISSUES: issues }).issueForm.address;
  for (const ending of ["", "/", ".git", "/tree/trunk"]) expect(formOf(SOURCE + ending)).toBe(`${SOURCE}/issues/new`);
  expect(formOf("https://github.com/fork/lab", SOURCE)).toBe(`${SOURCE}/issues/new`);
  expect(formOf("https://gitlab.com/a/b/lab/-/tree/trunk")).toBe("https://gitlab.com/a/b/lab/-/issues/new");
  expect(formOf("https://example.org/git/a/lab")).toBe("https://example.org/git/a/lab/issues/new");
  expect(formOf(SOURCE, "https://example.org/a/lab/-/issues")).toBe("https://example.org/a/lab/-/issues/new");
});

test("a bad address or flag is refused with its reason", () => {
  for (const [source, reason] of [
    ["git@github.com:owner/lab.git", "must start with https://"],
    ["https://github.com/owner", "must name a repository"],
    ["https://me:secret@example.org/lab", /^--source must have no user name or password, since every page shows it.$/],
  ])
    expect(() => sourceOf({ ARMORLAB_SOURCE: source })).toThrow(reason);
  expect(() => sourceOf({ ARMORLAB_ISSUES: SOURCE })).toThrow("needs --source");
  for (const [flags, reason] of [
    [["--source", SOURCE, "--sight", SOURCE], "There is no flag --sight"],
    [["--issues", "none", "--site", SOURCE, "--source"], "--source needs an address"],
    [["--source", SOURCE, "--site", "example.org"], "--site needs an address"],
  ]) {
    const { status, stderr } = spawnSync("scripts/build", flags, { cwd: ROOT, encoding: "utf8" });
    expect([status, stderr]).toEqual([2, expect.stringContaining(reason)]);
  }
});
