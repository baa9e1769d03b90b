// What search engines and shared links read. It takes whole addresses, so most of it needs the site's own.

import { SITE_LANGUAGES } from "armorlab:languages";
import { html } from "lit-html";
import { NIGHT } from "../art/scenes.ts";
import { escapeMarkup } from "./escape.ts";
import { type Page, sceneOf } from "./menu.ts";
import { markup } from "./prerender.ts";

/** ARMORLAB in strokes, so that drawing it takes no font. */
const WORDMARK =
  "M0 6V1l1-1h2l1 1v5M0 3.5h4M6 6V0h3l1 1v1.5l-1 1H6m2.5 0L10 6m2 0V0l2.5 3L17 0v6m3-6h2l1 1v4l-1 1h-2l-1-1V1zm5 6V0h3l1 1v1.5l-1 1h-3m2.5 0L29 6m2-6v6h3.5M36 6V1l1-1h2l1 1v5m-4-2.5h4M42 0h3l1 1v1l-1 1 1 1v1l-1 1h-3zm0 3h3";

function versions(site: string, path: string): [language: string, address: string][] {
  return SITE_LANGUAGES.map((language) => [language, escapeMarkup(`${site}${language}/${path}`)]);
}

/** The links to a page in each language. `base` is the site's address, or else the way to its root. */
export function alternates(base: string, path: string): string {
  return versions(base, path)
    .map(([language, address]) => `<link rel="alternate" hreflang="${language}" href="${address}">`)
    .join("");
}

export function previewTags(site: string, page: Page): string {
  return `<meta property="og:image" content="${escapeMarkup(site)}previews/${page}.png"><meta name="twitter:card" content="summary_large_image">`;
}

/** A page's picture for shared links, as SVG. */
export function previewPicture(page: Page): string {
  return markup(html`<svg xmlns="http://www.w3.org/2000/svg" width="1200" height="630" viewBox="0 0 240 126" color="#f3f6fa">
    <rect width="240" height="126" fill=${NIGHT} /><g transform="translate(12 0) scale(.9)">${sceneOf(page)}</g>
    <path transform="translate(85.5 107) scale(1.5)" d=${WORDMARK} fill="none" stroke="#6fe3cf" stroke-linecap="round" stroke-linejoin="round" /></svg>`);
}

export function sitemap(site: string, paths: string[]): string {
  const entries = paths.flatMap((path) => {
    const all = versions(site, path);
    const links = all.map(
      ([language, address]) => `<xhtml:link rel="alternate" hreflang="${language}" href="${address}"/>`,
    );
    return all.map(([, address]) => `<url><loc>${address}</loc>${links.join("")}</url>\n`);
  });
  return `<?xml version="1.0" encoding="UTF-8"?>
<urlset xmlns="http://www.sitemaps.org/schemas/sitemap/0.9" xmlns:xhtml="http://www.w3.org/1999/xhtml">
${entries.join("")}</urlset>
`;
}
