// The service worker: the whole site with no connection, and one release at a time.

import { execFileSync } from "node:child_process";
import { appendFileSync, cpSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { serveFolder } from "../../scripts/lib/static-server.mjs";
import { downloadBy, expect, figure, live, openAll, ROOT, TOOLS, test } from "../support/fixtures.mjs";

test.use({ serviceWorkers: "allow" });

const isControlled = (page) =>
  page.waitForFunction(() => navigator.serviceWorker.controller, null, { timeout: 60_000 });

/** Resolves with the state in which the worker that the server now has ends up. */
const fetchUpdate = (page) =>
  page.evaluate(async () => {
    const { installing } = await (await navigator.serviceWorker.ready).update();
    if (installing) await new Promise((over) => installing.addEventListener("statechange", over));
    return installing?.state ?? "installed";
  });

/** Marks a page and a script of a copy of the site, and gives it the worker that a build would. */
function release(folder, name) {
  cpSync(join(ROOT, "dist"), folder, { recursive: true });
  const pages = ["es/armor/index.html", "es/anvil/index.html", "site.css"];
  for (const path of pages.slice(0, 2)) appendFileSync(join(folder, path), `<script>window.page="${name}"</script>`);
  appendFileSync(join(folder, "lib/page.js"), `;window.script="${name}"`);
  const code = `await (await import("./scripts/site/offline.mjs")).buildWorker(${JSON.stringify(pages)}, true)`;
  execFileSync("node", ["--input-type=module", "-e", code], {
    cwd: ROOT,
    env: { ...process.env, ARMORLAB_OUT: folder },
  });
}

test("after one visit every calculator works with no connection, in the visitor's language", async ({ page }) => {
  const site = await serveFolder(join(ROOT, "dist"));
  await page.goto(`${site.url}es/tooltip/`);
  await isControlled(page);
  site.close();
  for (const tool of TOOLS) {
    await page.goto(`${site.url}es/${tool}/`);
    await live(page);
    await openAll(page);
    await page.locator("#share").click();
    expect((await downloadBy(page, page.getByRole("button", { name: "Guardar imagen" }))).length).toBeGreaterThan(
      10_000,
    );
    await expect(page.getByRole("alert")).toHaveCount(0);
  }
  await page.goto(`${site.url}es/armor/?material=iron&damage=20&lang=de`);
  await expect(page.locator(".root:not(.static)")).toHaveAttribute("lang", "de");
  await expect(figure(page)).toHaveText("16");
  await page.getByRole("button", { name: "Guardar en mi kit" }).click();
  await expect(page.getByRole("dialog")).toBeVisible();
  await page.goto(site.url);
  await live(page);
});

test("a new release replaces the old one whole, and never while it is in use or half uploaded", async ({
  page,
  folder,
}) => {
  const marks = async (tab) => {
    await live(tab);
    return tab.evaluate(() => [window.page, window.script]);
  };
  release(folder, "old");
  const site = await serveFolder(folder);
  await page.goto(`${site.url}es/armor/`);
  await isControlled(page);

  release(folder, "new");
  const path = join(folder, "es/anvil/index.html");
  const uploaded = readFileSync(path, "utf8");
  writeFileSync(path, uploaded.replace('"new"', '"old"'));
  expect(await fetchUpdate(page)).toBe("redundant");
  await page.goto(`${site.url}es/anvil/`);
  expect(await marks(page)).toEqual(["old", "old"]);

  writeFileSync(path, uploaded);
  expect(await fetchUpdate(page)).toBe("installed");
  const other = await page.context().newPage();
  await other.goto(`${site.url}es/anvil/`);
  await page.goto(`${site.url}es/armor/`);
  expect([await marks(page), await marks(other)].flat()).toEqual(["old", "old", "old", "old"]);

  await page.waitForTimeout(3000);
  expect(await marks(page)).toEqual(["old", "old"]);

  await other.close();
  site.close();
  await page.goto(`${site.url}es/anvil/?item=bow&power=5#held`);
  await page.waitForFunction(() => window.page === "new");
  expect(await marks(page)).toEqual(["new", "new"]);
  await expect(figure(page)).toHaveText("5");
});

test("the site can be installed", async ({ page, site, visit }) => {
  await visit("es/kit/");
  const browser = await page.context().newCDPSession(page);
  const { errors, manifest } = await browser.send("Page.getAppManifest");
  expect([errors, manifest.startUrl, manifest.display]).toEqual([[], site.url, "kStandalone"]);
  for (const { url, sizes } of manifest.icons) {
    const png = await (await page.request.get(url)).body();
    expect(`${png.readUInt32BE(16)}x${png.readUInt32BE(20)}`).toBe(sizes);
  }
  expect(manifest.icons).toHaveLength(2);
});

test("a widget, a frame and a framed page register nothing", async ({ page, site, host }) => {
  await page.clock.install();
  await page.addInitScript(() => {
    navigator.serviceWorker.register = () => {
      throw new Error(`${location} registers a worker`);
    };
  });
  const frames = ["frame/?tool=anvil", "es/kit/"].map((path) => `<iframe src="${site.url}${path}"></iframe>`);
  await host(`<armorlab-armor></armorlab-armor>${frames.join("")}`);
  for (const frame of page.frames()) await live(frame);
  await page.clock.runFor(10_000);
  expect(page.context().serviceWorkers()).toEqual([]);
});
