import { cpus } from "node:os";
import { join, resolve } from "node:path";
import { parseArgs } from "node:util";
import { chromium } from "@playwright/test";
import { serveFolder } from "../lib/static-server.mjs";
import { ROOT } from "../site/paths.mjs";
import { anvil, chests } from "./anvil.mjs";
import { articles, heavyArticles } from "./articles.mjs";
import { command } from "./command.mjs";
import { calls, simulation, worstCalls } from "./computing.mjs";
import { edits, longTasks, worstPages } from "./editing.mjs";
import { enchanting } from "./enchanting.mjs";
import { boss, fights } from "./fights.mjs";
import { kit } from "./kit.mjs";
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
  chests,
  enchanting,
  fights,
  boss,
  kit,
  simulation,
  command,
};
/** These load a build themselves, and the first sets the other beside it. */
const IN_NODE = ["anvil", "chests"];
const { values, positionals: wanted } = parseArgs({ allowPositionals: true, options: { against: { type: "string" } } });
const unknown = wanted.filter((name) => !(name in PARTS));
if (unknown.length > 0)
  throw new Error(`There is no part named ${unknown}. Choose from: ${Object.keys(PARTS).join(" ")}`);

const browser = await chromium.launch({ executablePath: process.env.CHROMIUM ?? "chromium" });
const [dist, against] = [join(ROOT, "dist"), values.against && resolve(values.against)];
const site = await serveFolder(dist);
const other = against ? await serveFolder(against) : undefined;
console.log(`Measured on ${cpus().length} cores of ${cpus()[0]?.model}, in headless Chromium ${browser.version()}.`);
try {
  for (const [name, part] of Object.entries(PARTS)) {
    if (wanted.length > 0 && !wanted.includes(name)) continue;
    await part({ browser, site, dist, against });
    if (!other || IN_NODE.includes(name)) continue;
    console.log(`\nThe same for ${values.against}:`);
    // An earlier release refuses what it did not have yet.
    await part({ browser, site: other, dist }).catch(({ message }) => console.log(message.split("\n")[0]));
  }
} finally {
  await browser.close();
  site.close();
  other?.close();
}
