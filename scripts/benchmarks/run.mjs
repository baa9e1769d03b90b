import { cpus } from "node:os";
import { join, resolve } from "node:path";
import { parseArgs } from "node:util";
import { chromium } from "@playwright/test";
import { serveFolder } from "../lib/static-server.mjs";
import { ROOT } from "../site/paths.mjs";
import { anvil } from "./anvil.mjs";
import { articles, heavyArticles } from "./articles.mjs";
import { command } from "./command.mjs";
import { calls, simulation, worstCalls } from "./computing.mjs";
import { edits, longTasks, worstPages } from "./editing.mjs";
import { fights } from "./fights.mjs";
import { slowLine, weight } from "./loading.mjs";

const PARTS = {
  weight,
  slowLine,
  edits,
  longTasks,
  worstPages,
  articles,
  heavyArticles,
  calls,
  worstCalls,
  anvil,
  fights,
  simulation,
  command,
};
const { values, positionals: wanted } = parseArgs({ allowPositionals: true, options: { against: { type: "string" } } });
const unknown = wanted.filter((name) => !(name in PARTS));
if (unknown.length > 0)
  throw new Error(`There is no part named ${unknown}. Choose from: ${Object.keys(PARTS).join(" ")}`);

const browser = await chromium.launch({ executablePath: process.env.CHROMIUM ?? "chromium" });
const site = await serveFolder(join(ROOT, "dist"));
const other = values.against ? await serveFolder(resolve(values.against)) : undefined;
console.log(`Measured on ${cpus().length} cores of ${cpus()[0]?.model}, in headless Chromium ${browser.version()}.`);
try {
  for (const [name, part] of Object.entries(PARTS)) {
    if (wanted.length > 0 && !wanted.includes(name)) continue;
    await part({ browser, site });
    if (!other) continue;
    console.log(`\nThe same for ${values.against}:`);
    await part({ browser, site: other });
  }
} finally {
  await browser.close();
  site.close();
  other?.close();
}
