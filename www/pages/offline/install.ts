// What lets a browser install the site.

import { FAVICON } from "../../art/logo.ts";
import type { Translator } from "../../locales/translator.ts";

const ICON_SIZES = [192, 512];
const PAGE_COLOUR = "#f3f5f8";

export function installTags(root: string, language: string): string {
  return `<link rel="manifest" href="${root}${language}/app.webmanifest"><link rel="apple-touch-icon" href="${root}icon-192.png">`;
}

/** The logo keeps to the middle, since a launcher may cut the icon round. */
function icon(size: number): string {
  const logo = FAVICON.replace("<svg ", '<svg x="5" y="5" width="16" height="16" ');
  return `<svg xmlns="http://www.w3.org/2000/svg" width="${size}" height="${size}" viewBox="0 0 26 26"><rect width="26" height="26" fill="#141c2a"/>${logo}</svg>`;
}

function manifest(t: Translator): string {
  return JSON.stringify({
    name: "Armorlab",
    description: t.text("site.description"),
    lang: t.language,
    // The root leads on to the visitor's language, so every language installs the same app.
    start_url: "../",
    scope: "../",
    display: "standalone",
    background_color: PAGE_COLOUR,
    theme_color: PAGE_COLOUR,
    icons: ICON_SIZES.map((size) => ({
      src: `../icon-${size}.png`,
      sizes: `${size}x${size}`,
      type: "image/png",
      purpose: "any maskable",
    })),
  });
}

export async function installFiles(
  translators: Translator[],
  toPng: (svg: string) => Promise<Uint8Array>,
): Promise<Record<string, string | Uint8Array>> {
  const icons = await Promise.all(ICON_SIZES.map(async (size) => [`icon-${size}.png`, await toPng(icon(size))]));
  return Object.fromEntries([...icons, ...translators.map((t) => [`${t.language}/app.webmanifest`, manifest(t)])]);
}
