// The two pages that belong to no language.

import type { Translator } from "../locales/translator.ts";
import { alternates, previewTags } from "./discovery.ts";
import { htmlDocument, type SiteSetting } from "./layout.ts";
import { projectLinks } from "./project-links.ts";

/** The root page. A script leads on to the visitor's language; without scripts they choose it here. */
export function frontPage(translators: Translator[], { address: site, source }: SiteSetting): string {
  const choice = (t: Translator): string =>
    `<p lang="${t.language}"><a href="${t.language}/">${t.text("site.language")}</a>: ${t.text("site.tagline")}</p>`;
  const links = source && translators.map((t) => projectLinks(t, source, "", site)).join("");
  return htmlDocument({
    language: "en",
    title: "Armorlab",
    description: translators.map((t) => t.text("site.tagline")).join(" · "),
    root: "",
    head: `${site ? alternates(site, "") + previewTags(site, "armor") : ""}<script src="lib/front.js"></script>`,
    body: `<main><div class="intro hero"><h1>Armorlab</h1></div>${translators.map(choice).join("")}</main>${links ? `<footer>${links}</footer>` : ""}`,
  });
}

/** It is a widget in somebody else's page, so it has none of the site's footer. */
export function framePage(watchdog: string): string {
  return htmlDocument({
    language: "en",
    title: "Armorlab",
    description: "An Armorlab calculator, for an iframe.",
    root: "../",
    head: '<meta name="robots" content="noindex"><script type="module" src="../lib/frame.js"></script><script type="module" src="../lib/armorlab.js"></script>',
    body: `<main class="framed"></main><script>${watchdog}</script>`,
  });
}
