import type { Translator } from "../locales/translator.ts";
import { escapeMarkup } from "./escape.ts";
import { htmlDocument, PAGES, type Page, sitePage } from "./layout.ts";

/** The root page. A script leads on to the visitor's language; without scripts they choose it here. */
export function frontPage(translators: Translator[]): string {
  const choice = (t: Translator): string =>
    `<a href="${t.language}/" lang="${t.language}"><h2>${t.text("site.language")}</h2><p>${t.text("site.tagline")}</p></a>`;
  return htmlDocument({
    language: "en",
    title: "Armorlab",
    description: translators.map((t) => t.text("site.tagline")).join(" · "),
    root: "",
    head: '<script src="lib/front.js"></script>',
    body: `<main><div class="intro hero"><h1>Armorlab</h1></div><div class="tiles">${translators.map(choice).join("")}</div></main>`,
  });
}

/** A language's home: a tile for each page, with the answer of its worked example. */
export function homePage(t: Translator, example: (page: Page) => string): string {
  const tile = (page: Page): string =>
    `<a href="${page}/"><h2>${t.text(`${page}.title`)}</h2><p>${escapeMarkup(t.text(`${page}.lead`))}</p><p class="sample">${escapeMarkup(example(page))}</p></a>`;
  return sitePage(t, undefined, "", `<div class="tiles">${PAGES.map(tile).join("")}</div>`);
}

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
