// The admin's steps, under the builder. docs/mediawiki.md has the detail.

import type { SiteLanguage } from "../../locales/languages.ts";
import { DEFINITION } from "../../wiki/kit.ts";
import { formula } from "./parts.ts";

const file = (name: string): string => `<a href="../../wiki/${name}" download>${name}</a>`;
const [KIT, SINGLE_FILE] = [file("armorlab-kit.xml"), file("armorlab-single-file.xml")];
const SITE_LINE = formula('mw.config.set("armorlabSite", "https://…/");');
const LINKS_LINE = formula('mw.config.set("armorlabLinks", false);');

export const MEDIAWIKI_GUIDE: Record<SiteLanguage, string> = {
  en: `<h2>Installing the kit in MediaWiki</h2>
<p>An interface admin does this once, in a wiki that has the Gadgets extension.</p>
<ol>
<li>Upload ${KIT} in <b>Special:Import</b>. Any interwiki prefix will do.</li>
<li>Add this line to <b>MediaWiki:Gadgets-definition</b>:${formula(DEFINITION)}</li>
<li>Put the address of your Armorlab site in <b>MediaWiki:Gadget-armorlab-site.js</b>:${SITE_LINE}
With no site of your own, leave it empty and import the single file, ${SINGLE_FILE}, as well.</li>
</ol>
<p>The calculators link to that site alone, whatever an editor writes. For no links at all, set this on the same page:</p>${LINKS_LINE}
<p>A change can take five minutes to show.</p>`,
  es: `<h2>Instalar el kit en MediaWiki</h2>
<p>Lo hace una sola vez un administrador de interfaz, en una wiki con la extensión Gadgets.</p>
<ol>
<li>Sube ${KIT} en <b>Especial:Importar</b>. Vale cualquier prefijo interwiki.</li>
<li>Añade esta línea a <b>MediaWiki:Gadgets-definition</b>:${formula(DEFINITION)}</li>
<li>Pon la dirección de tu sitio de Armorlab en <b>MediaWiki:Gadget-armorlab-site.js</b>:${SITE_LINE}
Si no tienes sitio propio, déjala vacía e importa también el archivo único, ${SINGLE_FILE}.</li>
</ol>
<p>Las calculadoras solo enlazan a ese sitio, escriba lo que escriba un editor. Para que no haya ningún enlace, pon esto en la misma página:</p>${LINKS_LINE}
<p>Un cambio puede tardar cinco minutos en verse.</p>`,
};
