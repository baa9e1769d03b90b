// Each package, used from a folder outside the checkout. The git routes install the last commit.

import { execFileSync } from "node:child_process";
import { mkdirSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { serveFolder } from "../../scripts/lib/static-server.mjs";
import { expect, figure, live, ROOT, test } from "../support/fixtures.mjs";

const REPOSITORY = pathToFileURL(ROOT).href.replace(/\/$/, "");
const PROGRAM = `import init, { itemLifetime } from "armorlab/core";
import "armorlab";
await init();
const { mean } = itemLifetime({ item: "diamond_axe", percent: 500 });
`;

const run = (cwd, command, ...args) => execFileSync(command, args, { cwd, encoding: "utf8", stdio: "pipe" });

function installAndRun(folder, ...packages) {
  writeFileSync(join(folder, "package.json"), JSON.stringify({ type: "module", private: true }));
  run(folder, "npm", "install", ...packages);
  writeFileSync(join(folder, "program.js"), `${PROGRAM}console.log(String(mean));`);
  expect(run(folder, "node", "program.js")).toBe("7805\n");
  writeFileSync(join(folder, "page.wiki"), "{{Armorlab durability|percent=500|view=inline|fallback=1}}");
  expect(run(folder, "npx", "--no-install", "armorlab", "fallbacks", "page.wiki")).toContain("1 → 7,805");
}

async function inBrowser(page, folder, path, check) {
  const server = await serveFolder(folder);
  await page.goto(server.url + path);
  await live(page);
  await check();
  server.close();
}

test.beforeAll(({ workerFolder }) => run(ROOT, "scripts/package", workerFolder));

test("the tarball works in Node, in TypeScript and through a bundler", async ({ page, folder, workerFolder }) => {
  installAndRun(
    folder,
    join(
      workerFolder,
      readdirSync(workerFolder).find((name) => name.endsWith(".tgz")),
    ),
    "vite@7",
  );

  const typed = `${PROGRAM}export const uses: number | null = mean;
document.addEventListener("armorlab-change", ({ detail }) => detail.query.length);
// @ts-expect-error: there is no such item
itemLifetime({ item: "mithril_axe" });`;
  writeFileSync(join(folder, "typed.ts"), typed);
  run(
    folder,
    join(ROOT, "node_modules/.bin/tsc"),
    "--strict",
    "--noEmit",
    "--module",
    "nodenext",
    "--target",
    "es2022",
    "typed.ts",
  );

  writeFileSync(join(folder, "page.js"), `${PROGRAM}document.title = mean;`);
  writeFileSync(
    join(folder, "index.html"),
    '<html lang="en"><script type="module" src="page.js"></script><armorlab-armor></armorlab-armor>',
  );
  run(folder, "npx", "vite", "build", "--base", "./");
  await inBrowser(page, join(folder, "dist"), "", async () => {
    await expect(figure(page)).toHaveText("1.01");
    await expect(page).toHaveTitle("7805");
  });
});

test("the archive is the whole site", async ({ page, folder, workerFolder }) => {
  run(folder, "tar", "-xzf", join(workerFolder, "armorlab-site.tar.gz"));
  await inBrowser(page, folder, "es/tooltip/?armor=1741&difficulty=hard", () =>
    expect(figure(page)).toHaveText("62,6 %"),
  );
});

test("npm installs it from a git URL", ({ folder }) => installAndRun(folder, `git+${REPOSITORY}`));

test("the crate is a git dependency that needs no wasm tools", ({ folder }) => {
  mkdirSync(join(folder, "src"));
  writeFileSync(
    join(folder, "Cargo.toml"),
    `[package]\nname = "user"\nedition = "2024"\n[dependencies]\narmorlab = { git = "${REPOSITORY}" }\n`,
  );
  const main = `use armorlab::durability::{Usage, item_lifetime};
use armorlab::minecraft::Item;
fn main() { print!("{:?}", item_lifetime(&Usage { item: Some(Item::Bow), ..Usage::default() }).unwrap().mean); }`;
  writeFileSync(join(folder, "src/main.rs"), main);
  expect(run(folder, "cargo", "run", "--quiet")).toBe("Some(384.0)");
  expect(run(folder, "cargo", "tree")).not.toContain("wasm-bindgen");
});
