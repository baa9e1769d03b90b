// The MediaWiki kit, as files that Special:Import takes.

import { CALCULATOR_PAGES } from "armorlab:calculator-pages";
import type { Field, Tool } from "../generated/types.ts";
import { fieldsWithAllChoices } from "../pages/all-choices.ts";
import { OF_THE_VIEW } from "../widgets/shared/links.ts";
import type { Param } from "../widgets/shared/model.ts";
import type { Session } from "../widgets/shared/session.ts";
import { importFile, type WikiPage } from "./import-file.ts";
import { accepted, FRAME_PARAMS, templateData } from "./template-data.ts";
import { modulePages, templatePage } from "./templates.ts";

export const DEFINITION =
  "* armorlab[ResourceLoader|default|targets=desktop,mobile|dependencies=mediawiki.util]|armorlab-site.js|armorlab.js";
const SITE_SETTING = `/* The address of your copy of the Armorlab site. Leave it empty to use MediaWiki:Armorlab.js instead. */
mw.config.set("armorlabSite", "");
/* The Armorlab site that the calculators link to. Empty means the one above, if any, and false means no links. */
mw.config.set("armorlabLinks", "");`;
/** MediaWiki's own limit on a page, by default. */
const PAGE_BYTES = 2048 * 1024;

export interface KitParts {
  gadget: string;
  luaModule: string;
  singleFile: string;
  /** The same in pages, of which an article loads only some. */
  wikiPages: { loader: string; parts: Record<string, string> };
  /** By language, what a template with no fallback says wherever the calculator does not run. */
  notLoaded: Record<string, string>;
}

/** One calculator in each language, English first. */
export type Sessions = [Session<Tool>, ...Session<Tool>[]];

/** The TemplateData is hidden, since a wiki without that extension would show it as text. */
function documentation(sessions: Sessions, fields: Field[]): string {
  const [session] = sessions;
  const { t, model } = session;
  const { wikiExample, wikiTable } = CALCULATOR_PAGES[model.tool];
  const call = (params: string): string => ` <nowiki>{{Armorlab ${model.tool}|${params}}}</nowiki>`;
  const isOfTheView = ({ name }: Field): boolean => OF_THE_VIEW.includes(name);
  const rows = [
    ...[...fields.filter(isOfTheView), ...fields.filter((field) => !isOfTheView(field))].map((field) => [
      field.name,
      session.label(field.name as Param<Tool>),
      accepted(session, field),
      field.default,
    ]),
    ...FRAME_PARAMS.map((name) => [name, t.text(`kit.label.${name}`), t.text(`kit.about.${name}`), ""]),
  ];
  return `${t.text(`kit.tool.${model.tool}`)} Every parameter is optional. A name may be in any letter case, with underscores for hyphens. The calculator reports any other name, and suggests the nearest one.

${call(wikiExample)}

Add <code>view=compact</code> for the result with a few inputs. For one figure in a sentence:

${call(`${wikiExample}|view=inline`)}

A table may run over any one or two parameters:

${call(`view=table|${wikiTable}`)}

With <code>view=chart</code> in place of <code>view=table</code>, the same figures are drawn as a chart.

== Parameters ==
{| class="wikitable"
! Name !! Meaning !! Accepts !! Default
${rows.map(([name, ...cells]) => `|-\n| <code>${name}</code> || ${cells.join(" || ")}`).join("\n")}
|}

== Installing ==
This template calls [[Module:Armorlab]], and the wiki needs the Scribunto and Gadgets extensions.
# Add this line to [[MediaWiki:Gadgets-definition]]: <code><nowiki>${DEFINITION}</nowiki></code>
# Put the address of your Armorlab site in [[MediaWiki:Gadget-armorlab-site.js]]. With no site, import <code>armorlab-single-file.xml</code> instead. That page also says where the calculators may link to.

<div style="display:none"><templatedata>
${templateData(sessions, fields, model.tool)}
</templatedata></div>`;
}

function pagesOf(sessions: Sessions): WikiPage[] {
  const { tool } = sessions[0].model;
  const fields = fieldsWithAllChoices(sessions[0]);
  // First, so that the template has its TemplateData when it is saved.
  return [{ title: `Template:Armorlab ${tool}/doc`, text: documentation(sessions, fields) }, templatePage(tool)];
}

/** MediaWiki reads a script's page as wikitext too, and would list each `[[` and `{{` in it as a wanted page. */
function scriptPage(script: string): string {
  if (/<\/nowiki/i.test(script)) throw new Error("A script would end its own nowiki");
  const text = `// <nowiki>\n${script}\n// </nowiki>`;
  if (text.length > PAGE_BYTES) throw new Error("A script is too long for a wiki's page");
  return text;
}

/** Each file's text, by its path in the site. */
export function wikiKit(
  calculators: Sessions[],
  { gadget, luaModule, singleFile, wikiPages, notLoaded }: KitParts,
): Record<string, string> {
  return {
    "wiki/armorlab-kit.xml": importFile([
      // First, so that a wiki without Scribunto stops the import before it has replaced anything.
      ...modulePages(luaModule, notLoaded),
      { title: "MediaWiki:Gadget-armorlab.js", text: gadget },
      { title: "MediaWiki:Gadget-armorlab-site.js", text: SITE_SETTING, keepsExisting: true },
      { title: "MediaWiki:Gadget-armorlab", text: "Armorlab: game calculators inside articles.", keepsExisting: true },
      // Beside the real list, which an admin must edit: Gadgets does not notice an import of it.
      { title: "MediaWiki:Gadgets-definition/armorlab", text: DEFINITION },
      ...calculators.flatMap(pagesOf),
    ]),
    // The loader comes last, so that it never names a page that is yet to come.
    "wiki/armorlab-single-file.xml": importFile([
      ...Object.entries(wikiPages.parts).map(([name, script]) => ({
        title: `MediaWiki:Armorlab/${name}.js`,
        text: scriptPage(script),
      })),
      { title: "MediaWiki:Armorlab.js", text: scriptPage(wikiPages.loader) },
    ]),
    "wiki/armorlab-single-file.js": scriptPage(singleFile),
  };
}
