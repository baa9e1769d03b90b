// The MediaWiki kit, as files that Special:Import takes.

import type { Field, Tool } from "../generated/types.ts";
import { pickLanguage } from "../locales/languages.ts";
import { escapeMarkup } from "../pages/escape.ts";
import type { Session } from "../widgets/shared/session.ts";

export const DEFINITION =
  "* armorlab[ResourceLoader|default|targets=desktop,mobile|dependencies=mediawiki.util]|armorlab-site.js|armorlab.js";
/** An import keeps the newer revision, so a page dated this early never replaces the wiki's own. */
const LONG_AGO = "2001-01-15T00:00:00Z";
const SITE_SETTING = `/* The address of your copy of the Armorlab site. Leave it empty to use MediaWiki:Armorlab.js instead. */
mw.config.set("armorlabSite", "");
/* The Armorlab site that the calculators link to. Empty means the one above, if any, and false means no links. */
mw.config.set("armorlabLinks", "");`;
const EXAMPLES: Record<Tool, string> = {
  armor: "material=diamond|protection=4",
  durability: "item=diamond_axe|percent=500",
  anvil: "item=diamond_pickaxe|efficiency=5|fortune=3|mending=1",
  fight: "weapon=netherite_sword|smite=5|victim=wither",
  tooltip: "armor=1400|level=50|difficulty=hard",
};
/** Parameters that the widget's frame reads, and not the calculator. */
const FRAME_PARAMS = {
  lang: "A language code. By default the page's.",
  site: "The Armorlab site to link to. It is refused if the wiki's admin has chosen one, or none.",
};

/** MediaWiki's codes that are not our languages' tags in lower case, but that one of them serves. */
const OTHER_CODES = ["de-at", "de-ch", "de-formal", "es-419", "es-formal", "pt", "zh", "zh-hans", "zh-hant", "zh-hk"];

export interface KitParts {
  gadget: string;
  singleFile: string;
  /** The same in pages, of which an article loads only some. */
  wikiPages: { loader: string; parts: Record<string, string> };
  /** By language, what a template with no fallback says wherever the calculator does not run. */
  notLoaded: Record<string, string>;
}

interface WikiPage {
  title: string;
  text: string;
  keepsExisting?: boolean;
}

function importFile(pages: WikiPage[]): string {
  const now = new Date().toISOString().replace(/\.\d+/, "");
  const page = ({ title, text, keepsExisting }: WikiPage): string => `<page><title>${title}</title><revision>
<timestamp>${keepsExisting ? LONG_AGO : now}</timestamp><contributor><username>Armorlab</username></contributor>
<model>${title.endsWith(".js") ? "javascript" : "wikitext"}</model><text xml:space="preserve">${escapeMarkup(text)}</text>
</revision></page>`;
  return `<mediawiki xmlns="http://www.mediawiki.org/xml/export-0.10/" version="0.10" xml:lang="en">\n${pages.map(page).join("\n")}\n</mediawiki>\n`;
}

/** Values go in hidden children, as plain text: in an attribute, a quote or a bracket would end the markup. */
function template({ model: { tool }, fields }: Session<Tool>): string {
  const names = [...fields.map(({ name }) => name), ...Object.keys(FRAME_PARAMS)];
  const values = names.map((name) => `<span data-param="${name}">{{#tag:nowiki|{{{${name}|}}}}}</span>`).join("");
  const params = `<div class="armorlab-params navigation-not-searchable" style="display:none">${values}</div>`;
  return `<includeonly><div class="armorlab" data-tool="${tool}">${params}{{{fallback|{{Armorlab fallback}}}}}</div></includeonly><noinclude>{{Armorlab ${tool}/doc}}</noinclude>`;
}

/** The second page picks its parameter by the page's language, which takes no extension. */
function fallbackPages(notLoaded: KitParts["notLoaded"]): WikiPage[] {
  const languages = Object.keys(notLoaded);
  const codes = [...languages.map((language) => language.toLowerCase()), ...OTHER_CODES];
  const texts = codes.map((code) => `|${code}=${notLoaded[pickLanguage(code, languages)]}\n`);
  return [
    { title: "Template:Armorlab fallback", text: `{{Armorlab fallback/pick\n${texts.join("")}}}` },
    { title: "Template:Armorlab fallback/pick", text: "{{{ {{PAGELANGUAGE}} |{{{en|}}}}}}" },
  ];
}

function accepted({ name, kind, limit, choices }: Field): string {
  if (name === "use") return "One of the item's uses. A name that is none lists them.";
  if (name === "inputs") return "For the compact view, parameter names separated by commas, or none";
  if (kind === "choice") return choices.join(", ");
  if (kind === "flag") return "true, false";
  if (kind === "number" && limit) return `${limit.min} to ${limit.max}`;
  return name.startsWith("name-") ? "Text" : "A list. Set it in the calculator, and press Embed.";
}

function documentation(session: Session<Tool>): string {
  const { tool } = session.model;
  const call = `{{Armorlab ${tool}|${EXAMPLES[tool]}}}`;
  const rows = [
    ...session.fields.map((field) => [field.name, session.label(field.name), accepted(field)]),
    ...Object.entries({ ...FRAME_PARAMS, fallback: "What shows until the calculator is ready, and if it fails." }).map(
      ([name, text]) => [name, name, text],
    ),
  ];
  return `Shows Armorlab's ${tool} calculator. Every parameter is optional.

 <nowiki>${call}</nowiki>

Add <code>view=compact</code> for the result with a few inputs, or <code>view=table</code> for its table alone.

== Installing ==
# Add this line to [[MediaWiki:Gadgets-definition]]: <code><nowiki>${DEFINITION}</nowiki></code>
# Put the address of your Armorlab site in [[MediaWiki:Gadget-armorlab-site.js]]. With no site, import <code>armorlab-single-file.xml</code> instead. That page also says where the calculators may link to.

== Parameters ==
{| class="wikitable"
! Name !! Meaning !! Accepts
${rows.map(([name, ...cells]) => `|-\n| <code>${name}</code> || ${cells.join(" || ")}`).join("\n")}
|}`;
}

/** Each file's text, by its path in the site. */
export function wikiKit(
  sessions: Session<Tool>[],
  { gadget, singleFile: script, notLoaded }: KitParts,
): Record<string, string> {
  // MediaWiki reads a script's page as wikitext too, and would list each `[[` and `{{` in it as a wanted page.
  if (/<\/nowiki/i.test(script)) throw new Error("The single file would end its own nowiki");
  const singleFile = `// <nowiki>\n${script}\n// </nowiki>`;
  const templates = sessions.flatMap((session) => [
    { title: `Template:Armorlab ${session.model.tool}`, text: template(session) },
    { title: `Template:Armorlab ${session.model.tool}/doc`, text: documentation(session) },
  ]);
  return {
    "wiki/armorlab-kit.xml": importFile([
      { title: "MediaWiki:Gadget-armorlab.js", text: gadget },
      { title: "MediaWiki:Gadget-armorlab-site.js", text: SITE_SETTING, keepsExisting: true },
      { title: "MediaWiki:Gadget-armorlab", text: "Armorlab: game calculators inside articles.", keepsExisting: true },
      // Beside the real list, which an admin must edit: Gadgets does not notice an import of it.
      { title: "MediaWiki:Gadgets-definition/armorlab", text: DEFINITION },
      ...fallbackPages(notLoaded),
      ...templates,
    ]),
    "wiki/armorlab-single-file.xml": importFile([{ title: "MediaWiki:Armorlab.js", text: singleFile }]),
    "wiki/armorlab-single-file.js": singleFile,
  };
}
