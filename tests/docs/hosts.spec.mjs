// The builder's own snippet, in real builds of MkDocs and Docusaurus.

import { execFileSync } from "node:child_process";
import { mkdirSync, symlinkSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { serveFolder } from "../../scripts/lib/static-server.mjs";
import { expect, figure, openAll, test } from "../support/fixtures.mjs";

const NAME = '{a} *b* <c> "d" e@f.invalid www.g.invalid http://h.invalid';
const QUERY = new URLSearchParams({ material: "iron", damage: "20", "name-1": NAME });

function writeFiles(folder, files) {
  for (const [path, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), text);
  }
}

/** An article with the builder's snippet, and one with an exported table. */
async function articles(page, visit) {
  await visit(`en/armor/?${QUERY}`);
  await openAll(page, "#fold-export-loadouts");
  await page.getByRole("button", { name: "Markdown" }).click();
  const table = await page.locator("textarea").inputValue();
  await visit(`en/embed/?${QUERY}&host=html&view=full`);
  const snippet = await page.locator("#snippet").inputValue();
  await visit("en/embed/?material=iron&damage=20&host=html&view=inline&show=hearts");
  const [script, inline] = (await page.locator("#snippet").inputValue()).split("\n\n");
  await visit("en/embed/?material=iron&host=html&view=table&rows=damage:20;40");
  const sweep = await page.locator("#snippet").inputValue();
  return {
    "docs/figures.md": `# Figures\n\n${script}\n\nIt takes ${inline} hearts.\n\n${sweep}\n`,
    "docs/index.md": "# Start\n\n[To the calculator](calculator.md)\n",
    "docs/calculator.md": `# Calculator\n\nBefore.\n\n${snippet}\n\nAfter.\n`,
    "docs/table.md": `# Table\n\n${table}`,
  };
}

async function checkHost(page, browser, built) {
  const host = await serveFolder(built, "/");
  await page.goto(host.url, { waitUntil: "networkidle" });
  await page.getByRole("link", { name: "To the calculator" }).click();
  await expect(figure(page)).toHaveText("16");
  await expect(page.locator("#name-1")).toHaveValue(NAME);
  await expect(page.getByRole("rowheader", { name: "Final damage" })).toHaveCount(0);

  const address = page.url();
  await page.locator("#damage").clear();
  await page.locator("#damage").pressSequentially("10 hp");
  await page.locator("#name-1").pressSequentially("nps?");
  await expect(figure(page)).toHaveText("6");
  await expect(page.locator("#name-1")).toBeFocused();
  expect(page.url()).toBe(address);
  await page.reload();
  await expect(figure(page)).toHaveText("16");

  await page.goto(`${host.url}figures/`);
  await expect(page.locator("p", { hasText: "It takes" }).locator("[part=result]")).toHaveText("8");
  await expect(page.locator(".sweep td")).toHaveText(["16", "35.2"]);

  const withoutScripts = await browser.newPage({ javaScriptEnabled: false });
  await withoutScripts.goto(`${host.url}figures/`);
  await expect(withoutScripts.getByText("It takes 8 hearts.")).toBeVisible();
  await withoutScripts.goto(address);
  await expect(withoutScripts.getByRole("row", { name: "Final damage" })).toContainText("16");
  await withoutScripts.goto(`${host.url}table/`);
  await expect(withoutScripts.locator("tbody td").first()).toHaveText(NAME);
  await expect(withoutScripts.locator("table a")).toHaveCount(0);
  await withoutScripts.close();
  host.close();
}

test("MkDocs, with its default theme", async ({ page, browser, visit, folder }) => {
  // Its highlighter would come from another site.
  const settings = "site_name: Host\ntheme:\n  name: mkdocs\n  highlightjs: false\n";
  writeFiles(folder, { "mkdocs.yml": settings, ...(await articles(page, visit)) });
  execFileSync("mkdocs", ["build", "--quiet"], { cwd: folder });
  await checkHost(page, browser, join(folder, "site"));
});

test("Docusaurus, after an in-site link and after a reload", async ({ page, browser, visit, folder }) => {
  const settings = {
    title: "Host",
    url: "http://127.0.0.1",
    baseUrl: "/",
    trailingSlash: true,
    presets: [["classic", { docs: { routeBasePath: "/" }, blog: false, pages: false }]],
  };
  writeFiles(folder, {
    "package.json": "{}",
    "docusaurus.config.js": `module.exports = ${JSON.stringify(settings)};`,
    ...(await articles(page, visit)),
  });
  symlinkSync(join(process.env.DOCUSAURUS, "node_modules"), join(folder, "node_modules"));
  const env = { ...process.env, NO_UPDATE_NOTIFIER: "1", DOCUSAURUS_NO_PERSISTENT_CACHE: "true" };
  execFileSync("node_modules/.bin/docusaurus", ["build", "--no-minify"], { cwd: folder, env });
  await checkHost(page, browser, join(folder, "build"));
});
