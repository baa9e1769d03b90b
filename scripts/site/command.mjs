// The package's command, as one file that needs no other.

import { chmodSync } from "node:fs";
import { join } from "node:path";
import { build } from "esbuild";
import { OUT } from "./paths.mjs";
import { calculatorsModule } from "./plugins.mjs";
import { inlinedSources } from "./scripts-only.mjs";
import { BROWSER, pluginsFor } from "./sources.mjs";

/**
 * Returns the folders of the packages that are in it.
 * @type {() => Promise<string[]>}
 */
export async function buildCommand() {
  const outfile = join(OUT, "bin/armorlab.mjs");
  const { metafile } = await build({
    ...BROWSER,
    platform: "node",
    plugins: [calculatorsModule(), ...pluginsFor(inlinedSources())],
    entryPoints: ["www/command/main.ts"],
    banner: { js: "#!/usr/bin/env node" },
    metafile: true,
    outfile,
  });
  chmodSync(outfile, 0o755);
  const paths = Object.keys(metafile.inputs);
  return [...new Set(paths.flatMap((path) => path.match(/.*node_modules\/(?:@[^/]+\/)?[^/]+/) ?? []))];
}
