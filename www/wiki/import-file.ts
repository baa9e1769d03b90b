import { escapeMarkup } from "../pages/escape.ts";

/** An import keeps the newer revision, so a page dated this early never replaces the wiki's own. */
const LONG_AGO = "2001-01-15T00:00:00Z";

export interface WikiPage {
  title: string;
  text: string;
  keepsExisting?: boolean;
}

/** A file that Special:Import takes. */
export function importFile(pages: WikiPage[]): string {
  const now = new Date().toISOString().replace(/\.\d+/, "");
  const page = ({ title, text, keepsExisting }: WikiPage): string => `<page><title>${title}</title><revision>
<timestamp>${keepsExisting ? LONG_AGO : now}</timestamp><contributor><username>Armorlab</username></contributor>
<model>${title.endsWith(".js") ? "javascript" : "wikitext"}</model><text xml:space="preserve">${escapeMarkup(text)}</text>
</revision></page>`;
  return `<mediawiki xmlns="http://www.mediawiki.org/xml/export-0.10/" version="0.10" xml:lang="en">\n${pages.map(page).join("\n")}\n</mediawiki>\n`;
}
