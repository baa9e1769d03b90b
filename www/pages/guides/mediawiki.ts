// The files and the code in the admin's steps, under the builder.

import { DEFINITION } from "../../wiki/kit.ts";
import type { Figures } from "./markdown.ts";

const file = (path: string): string => `<a href="../../${path}" download>${path.replace(/.*\//, "")}</a>`;
const code =
  (...lines: string[]) =>
  (): string =>
    `<pre class="formula">${lines.join("\n")}</pre>`;

export function figures(): Figures {
  return {
    kit: file("wiki/armorlab-kit.xml"),
    singleFile: file("wiki/armorlab-single-file.xml"),
    command: file("bin/armorlab.mjs"),
    definition: code(DEFINITION),
    settings: code('mw.config.set("armorlabSite", "https://…/");', 'mw.config.set("armorlabLinks", "");'),
    commandLine: code("node armorlab.mjs fallbacks Creeper.wiki"),
  };
}
