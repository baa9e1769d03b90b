// The admin's steps, under the builder. docs/mediawiki.md has the detail.

import type { SiteLanguage } from "../../locales/languages.ts";
import { DEFINITION } from "../../wiki/kit.ts";

const file = (name: string): string => `<a href="../../wiki/${name}" download>${name}</a>`;
const [KIT, SINGLE_FILE] = [file("armorlab-kit.xml"), file("armorlab-single-file.xml")];
const lines = (...code: string[]): string => `<pre class="formula">${code.join("\n")}</pre>`;
const SETTINGS = lines('mw.config.set("armorlabSite", "https://…/");', 'mw.config.set("armorlabLinks", "");');

export const MEDIAWIKI_GUIDE: Record<SiteLanguage, string> = {
  en: `<h2>Installing the kit in MediaWiki</h2>
<p>An interface admin does this once, in a wiki that has the Gadgets extension.</p>
<ol>
<li>Upload ${KIT} in <b>Special:Import</b>. Any interwiki prefix will do.</li>
<li>Add this line to <b>MediaWiki:Gadgets-definition</b>:${lines(DEFINITION)}</li>
<li>Put the address of your Armorlab site in <b>MediaWiki:Gadget-armorlab-site.js</b>:${SETTINGS}
With no site of your own, leave the address empty and import the single file, ${SINGLE_FILE}, as well.</li>
</ol>
<p>Keep the second line: with it, the calculators link to your site alone, or nowhere if you have none, whatever an editor writes. Put <code>false</code> in place of its empty quotes for no links at all, or the address of another Armorlab site to link there.</p>
<p>A change can take five minutes to show.</p>`,
  es: `<h2>Instalar el kit en MediaWiki</h2>
<p>Lo hace una sola vez un administrador de interfaz, en una wiki con la extensión Gadgets.</p>
<ol>
<li>Sube ${KIT} en <b>Especial:Importar</b>. Vale cualquier prefijo interwiki.</li>
<li>Añade esta línea a <b>MediaWiki:Gadgets-definition</b>:${lines(DEFINITION)}</li>
<li>Pon la dirección de tu sitio de Armorlab en <b>MediaWiki:Gadget-armorlab-site.js</b>:${SETTINGS}
Si no tienes sitio propio, deja la dirección vacía e importa también el archivo único, ${SINGLE_FILE}.</li>
</ol>
<p>Conserva la segunda línea: con ella, las calculadoras solo enlazan a tu sitio, o a ninguno si no tienes, escriba lo que escriba un editor. Pon <code>false</code> en lugar de sus comillas vacías para que no haya enlaces, o la dirección de otro sitio de Armorlab para enlazar allí.</p>
<p>Un cambio puede tardar cinco minutos en verse.</p>`,
};
