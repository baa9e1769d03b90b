// Runs the built command in a folder of its own.

import { spawnSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test as base, ROOT } from "./fixtures.mjs";

export const COMMAND = join(ROOT, "dist/bin/armorlab.mjs");

export const test = base.extend({
  /** Runs it on one file, and gives what that then holds. */
  run: ({ folder }, use) =>
    use((name, content, ...flags) => {
      if (content !== undefined) writeFileSync(join(folder, name), content);
      const options = { cwd: folder, encoding: "utf8" };
      const { status, stdout, stderr } = spawnSync("node", [COMMAND, "fallbacks", ...flags, name], options);
      const bytes = content === undefined ? undefined : readFileSync(join(folder, name));
      return { status, stdout, stderr, bytes, text: String(bytes) };
    }),
});

/** Both have the figure 16. */
export const template = (rest) => `{{Armorlab armor|material=iron|damage=20|view=inline${rest}}}`;
export const element = (fallback) =>
  `<armorlab-armor view="inline" material="iron" damage="20">${fallback}</armorlab-armor>`;
