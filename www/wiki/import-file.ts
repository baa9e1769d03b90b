/**
 * An import keeps the newer revision, so a page dated this early never replaces the wiki's own. A page with no date takes
 * that of the import, and so always does.
 */
const LONG_AGO = "<timestamp>2001-01-15T00:00:00Z</timestamp>";

export interface WikiPage {
  title: string;
  text: string;
  keepsExisting?: boolean;
}

/** No more than XML needs, since a wiki limits the size of an upload. */
function escapeText(text: string): string {
  return text.replaceAll("&", "&amp;").replaceAll("<", "&lt;").replaceAll("]]>", "]]&gt;");
}

function contentModel(title: string): string {
  if (title.startsWith("Module:")) return "Scribunto";
  return title.endsWith(".js") ? "javascript" : "wikitext";
}

/** A file that Special:Import takes. */
export function importFile(pages: WikiPage[]): string {
  const page = ({ title, text, keepsExisting }: WikiPage): string => `<page><title>${title}</title><revision>
${keepsExisting ? LONG_AGO : ""}<contributor><username>Armorlab</username></contributor>
<model>${contentModel(title)}</model><text xml:space="preserve">${escapeText(text)}</text>
</revision></page>`;
  return `<mediawiki xmlns="http://www.mediawiki.org/xml/export-0.10/" version="0.10" xml:lang="en">\n${pages.map(page).join("\n")}\n</mediawiki>\n`;
}
