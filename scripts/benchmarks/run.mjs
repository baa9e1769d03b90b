import { cpus } from "node:os";
import { join } from "node:path";
import { chromium } from "@playwright/test";
import { serveFolder } from "../lib/static-server.mjs";
import { ROOT } from "../site/paths.mjs";
import { calls, simulation } from "./computing.mjs";
import { edits, longTasks } from "./editing.mjs";
import { slowLine, weight } from "./loading.mjs";

const browser = await chromium.launch({ executablePath: process.env.CHROMIUM ?? "chromium" });
const site = await serveFolder(join(ROOT, "dist"));
console.log(`Measured on ${cpus().length} cores of ${cpus()[0]?.model}, in headless Chromium ${browser.version()}.`);
try {
  for (const part of [weight, slowLine, edits, longTasks, calls, simulation]) await part({ browser, site });
} finally {
  await browser.close();
  site.close();
}
