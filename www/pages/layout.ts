import { LOGO } from "../art/logo.ts";
import type { Translator } from "../locales/translator.ts";
import { alternates, previewTags } from "./discovery.ts";
import { escapeMarkup } from "./escape.ts";
import { PAGES, type Page } from "./menu.ts";
import { installTags } from "./offline/install.ts";
import { projectLinks, type Source } from "./project-links.ts";

/** What every page of the site needs of the build. */
export interface SiteSetting {
  /** The site's public address, if the build was told it. */
  address: string | undefined;
  /** Where the source lives, if the build was told it. */
  source: Source | undefined;
  headerScript: string;
}

export interface Document {
  language: string;
  direction?: "ltr" | "rtl";
  title: string;
  description: string;
  /** The way from this page to the site's root. */
  root: string;
  head: string;
  body: string;
}

export function htmlDocument({ language, direction, title, description, root, head, body }: Document): string {
  return `<!doctype html>
<html lang="${language}"${direction === "rtl" ? ' dir="rtl"' : ""}>
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${escapeMarkup(title)}</title>
<meta name="description" content="${escapeMarkup(description)}">
<meta property="og:title" content="${escapeMarkup(title)}">
<meta property="og:description" content="${escapeMarkup(description)}">
<link rel="icon" href="${root}favicon.svg">
<link rel="stylesheet" href="${root}site.css">
${head}
</head>
<body>
${body}
</body>
</html>
`;
}

/** A page in one language, between the site's header and footer. No page means that language's home. */
export function sitePage(
  { address, source, headerScript }: SiteSetting,
  t: Translator,
  page: Page | undefined,
  head: string,
  content: string,
): string {
  const root = page ? "../../" : "../";
  const path = page ? `${page}/` : "";
  const heading = t.text(page ? `${page}.title` : "site.tagline");
  const tab = (target: Page): string =>
    `<a href="${root}${t.language}/${target}/"${target === page ? ' aria-current="page"' : ""}>${t.text(`${target}.nav`)}</a>`;
  const others = Object.entries(t.languages).filter(([language]) => language !== t.language);
  const otherLink = ([language, name]: [string, string]): string =>
    `<a class="language" href="${root}${language}/${path}" lang="${language}" hreflang="${language}">${escapeMarkup(name.replace(/ \(.*/, ""))}</a>`;
  const fallback = (site: string): string =>
    `<link rel="alternate" hreflang="x-default" href="${escapeMarkup(site)}${page ? `en/${path}` : ""}">`;
  const links = source ? projectLinks(t, source, root, address && `${address}${t.language}/${path}`) : "";
  return htmlDocument({
    language: t.language,
    direction: t.direction,
    title: `${heading} · Armorlab`,
    description: t.text(page ? `${page}.description` : "site.description"),
    root,
    head:
      alternates(address ?? root, path) +
      (address ? fallback(address) + previewTags(address, page ?? "armor") : "") +
      installTags(root, t.language) +
      head,
    body: `<a class="skip" href="#content">${t.text("site.skip")}</a>
<header><a class="brand" href="${root}${t.language}/">${LOGO}Armorlab</a>
<nav aria-label="${t.text("site.nav")}">${PAGES.map(tab).join("")}</nav>${others.map(otherLink).join("")}</header>
<script>${headerScript}</script>
<main id="content"><div class="intro${page === "embed" ? "" : page ? " of-a-tool" : " hero"}"><h1>${escapeMarkup(heading)}</h1><p>${escapeMarkup(t.text(page ? `${page}.lead` : "site.lead"))}${page ? "" : ` <a href="#trust">${t.text("site.trust")}</a>`}</p></div>
${content}
</main>
<footer>${links}<p id="trust">${escapeMarkup(t.text("site.footer"))}</p></footer>`,
  });
}
