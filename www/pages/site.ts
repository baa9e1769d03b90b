// Runs at build time: every page of the site, and the MediaWiki kit.

import { FAVICON } from "../art/logo.ts";
import startApi from "../generated/api.js";
import type { Tool } from "../generated/types.ts";
import { CALCULATORS, TOOLS } from "../headless.ts";
import { type Messages, Translator } from "../locales/translator.ts";
import type { Session } from "../widgets/shared/session.ts";
import { type KitParts, wikiKit } from "../wiki/kit.ts";
import { fieldsWithAllChoices } from "./all-choices.ts";
import builderStyles from "./builder/builder.css";
import type { BuilderData } from "./builder/builder.ts";
import { offersOf } from "./builder/offers.ts";
import { previewPicture, sitemap } from "./discovery.ts";
import { framePage, frontPage } from "./entry.ts";
import { escapeMarkup } from "./escape.ts";
import { figuresOf, type Guide } from "./guides/index.ts";
import { renderGuide } from "./guides/markdown.ts";
import tableStyles from "./guides/table.css";
import homeStyles from "./home/home.css";
import { EXAMPLE, homeContent } from "./home/home.ts";
import { type SiteSetting, sitePage } from "./layout.ts";
import { PAGES } from "./menu.ts";
import { installFiles } from "./offline/install.ts";
import { exampleSession, staticWidget } from "./prerender.ts";
import siteStyles from "./site.css";

/** What the build knows and the pages need. */
export interface Built extends SiteSetting {
  wasm(name: string): WebAssembly.Module;
  messages(bundle: Tool | "site" | "wiki" | "wiki-kit", language: string): Messages;
  styles(tool: Tool): string;
  languages(bundle: "site" | "wiki" | "wiki-kit"): string[];
  guide(name: Guide, language: string): string;
  /** The files in lib/ that a tool's first screen needs, the last being its texts. */
  files(tool: Tool, language: string): string[];
  /** For a page in one language, or else in any. */
  watchdog(language?: string): Promise<string>;
  toPng(svg: string): Promise<Uint8Array>;
}

function script(name: string, root = "../../"): string {
  return `<script type="module" src="${root}lib/${name}.js"></script>`;
}

/** A widget's scripts. They ask for everything at once, so that no request waits on a script. */
function widgetHead(built: Built, tool: Tool, language: string, root = "../../"): string {
  const preload = (file: string): string =>
    `<link ${file.endsWith(".wasm") ? 'rel="preload" as="fetch" crossorigin' : 'rel="modulepreload"'} href="${root}lib/${file}">`;
  const files = built.files(tool, language).map(preload);
  // A link may ask for another language, and a page loads only one.
  const texts = `<script>/[?&]lang=/.test(location.search)||document.head.insertAdjacentHTML("beforeend",'${files.pop()}')</script>`;
  return texts + script("armorlab", root) + files.join("");
}

function guide(built: Built, name: Guide, t: Translator): string {
  try {
    return renderGuide(built.guide(name, t.language), figuresOf(name, t));
  } catch (error) {
    throw new Error(`www/locales/${t.language}/guides/${name}.md`, { cause: error });
  }
}

function homePage(built: Built, site: Translator): string {
  const { language } = site;
  const t = new Translator(language, built.messages("armor", language));
  const session = exampleSession("armor", t, EXAMPLE);
  const widget = staticWidget(session, "../lib/armor.css", EXAMPLE);
  const content = homeContent(site, session as Session<"armor">, widget, built.source?.address);
  const head = `<link rel="stylesheet" href="../lib/home.css">${script("home", "../")}${widgetHead(built, "armor", language, "../")}`;
  return sitePage(built, site, undefined, head, content);
}

/** A Minecraft widget shows them beside the inputs that they fill. */
function kitButtons(site: Translator, { fields, model }: Session<Tool>): string {
  const button = (errand: "use" | "save"): string =>
    `<button type="button" slot="kits" data-errand="${errand}" data-failed="${escapeMarkup(site.text("partFailed"))}" disabled>${site.text(`site.kit.${errand}`)}</button>`;
  const words = (["saved", "changed", "unreadable"] as const).map(
    (state) => ` data-${state}="${escapeMarkup(site.text(`site.kit.${state}`, { name: "|" }))}"`,
  );
  const standing = model.tool === "kit" ? `<p slot="kits" id="kit-standing" role="status"${words.join("")}></p>` : "";
  return fields.some(({ name }) => name === "edition") ? button("use") + button("save") + standing : "";
}

function calculatorPage(built: Built, site: Translator, session: Session<Tool>, watchdog: string): string {
  const { tool } = session.model;
  const prose = guide(built, tool, session.t);
  const styles = prose.includes("<table") ? '<link rel="stylesheet" href="../../lib/guide-table.css">' : "";
  const head =
    styles + (tool === "kit" ? script("own-kit") : "") + script("page") + widgetHead(built, tool, site.language);
  const content = `<noscript><p class="hint">${site.text("site.noScript")}</p></noscript>
${staticWidget(session, `../../lib/${tool}.css`, {}, kitButtons(site, session))}<script>${watchdog}</script>
<article class="guide">${prose}</article>`;
  return sitePage(built, site, tool, head, content);
}

function builderPage(
  built: Built,
  site: Translator,
  sessionOf: (tool: Tool) => Session<Tool>,
  watchdog: string,
): string {
  const messages = built.messages("site", site.language);
  const offers = TOOLS.map((tool) => [tool, offersOf(sessionOf(tool), fieldsWithAllChoices(sessionOf(tool)))]);
  const linkTexts = TOOLS.flatMap((tool) =>
    Object.keys(sessionOf(tool).t.languages).map((language) => [
      language,
      built.messages(tool, language).text.openFull,
    ]),
  );
  const data: BuilderData = { messages, offers: Object.fromEntries(offers), linkTexts: Object.fromEntries(linkTexts) };
  const json = `<script type="application/json" id="builder-data">${JSON.stringify(data).replaceAll("<", "\\u003c")}</script>`;
  const content = `<noscript><p class="hint">${site.text("builder.noScript")}</p></noscript><div id="builder"></div>${json}<script>${watchdog}</script>
<article class="guide" id="mediawiki">${guide(built, "mediawiki", site)}</article>`;
  return sitePage(
    built,
    site,
    "embed",
    `<link rel="stylesheet" href="../../lib/builder.css">${script("builder")}${script("armorlab")}`,
    content,
  );
}

function kitSession(built: Built, tool: Tool, language: string): Session<Tool> {
  const messages = built.messages(tool, language);
  const text = { ...messages.text, ...built.messages("wiki-kit", language).text };
  return exampleSession(tool, new Translator(language, { ...messages, text }));
}

/** Each file's content, by its path in the site. */
export async function siteFiles(built: Built): Promise<Record<string, string | Uint8Array>> {
  await startApi({ module_or_path: built.wasm("api") });
  const files: Record<string, string | Uint8Array> = {
    "site.css": siteStyles,
    "lib/guide-table.css": tableStyles,
    "lib/home.css": homeStyles,
    "lib/builder.css": builderStyles,
    "favicon.svg": FAVICON,
    "frame/index.html": framePage(await built.watchdog()),
    ".nojekyll": "",
  };
  for (const tool of TOOLS) {
    await CALCULATORS[tool].model.startWasm({ module_or_path: built.wasm(tool) });
    files[`lib/${tool}.css`] = built.styles(tool);
  }
  const sessionIn =
    (language: string) =>
    (tool: Tool): Session<Tool> =>
      exampleSession(tool, new Translator(language, built.messages(tool, language)));
  const translators = built
    .languages("site")
    .map((language) => new Translator(language, built.messages("site", language)));
  for (const site of translators) {
    const { language } = site;
    const [sessionOf, watchdog] = [sessionIn(language), await built.watchdog(language)];
    for (const tool of TOOLS)
      files[`${language}/${tool}/index.html`] = calculatorPage(built, site, sessionOf(tool), watchdog);
    files[`${language}/embed/index.html`] = builderPage(built, site, sessionOf, watchdog);
    files[`${language}/index.html`] = homePage(built, site);
  }
  if (built.address) {
    files["sitemap.xml"] = sitemap(built.address, ["", ...PAGES.map((page) => `${page}/`)]);
    for (const page of PAGES) files[`previews/${page}.png`] = await built.toPng(previewPicture(page));
  }
  return { ...files, ...(await installFiles(translators, built.toPng)), "index.html": frontPage(translators, built) };
}

/** The MediaWiki kit's files, once `siteFiles` has started the calculators. */
export function kitFiles(built: Built, parts: Omit<KitParts, "notLoaded">): Record<string, string> {
  const notLoaded = Object.fromEntries(
    built.languages("wiki").map((language) => [language, String(built.messages("wiki", language).text.notLoaded)]),
  );
  const translated = built.languages("wiki-kit").filter((language) => language !== "en");
  return wikiKit(
    TOOLS.map((tool) => [
      kitSession(built, tool, "en"),
      ...translated.map((language) => kitSession(built, tool, language)),
    ]),
    { ...parts, notLoaded },
  );
}
