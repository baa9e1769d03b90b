// A language's home: a live example, questions to tap, and a picture of each calculator.

import { CALCULATOR_PAGES } from "armorlab:calculator-pages";
import { html } from "lit-html";
import { pieceIcon } from "../../art/armor.ts";
import { threatIcon } from "../../art/threats.ts";
import type { ThreatKind } from "../../generated/types.ts";
import { TOOLS } from "../../headless.ts";
import type { Translator } from "../../locales/translator.ts";
import type { Session } from "../../widgets/shared/session.ts";
import { escapeMarkup } from "../escape.ts";
import { PAGES, type Page, sceneOf } from "../menu.ts";
import { markup } from "../prerender.ts";

export const EXAMPLE = { view: "compact", inputs: "none", material: "diamond", threat: "warden_melee" };
const EXAMPLE_THREATS: ThreatKind[] = [
  "zombie",
  "skeleton_arrow",
  "enderman",
  "iron_golem",
  "warden_melee",
  "creeper",
  "tnt",
  "lava",
];

/** Pictures that set one of the example's attributes. They wait for its script. */
function hotbar(
  session: Session<"armor">,
  name: "threat" | "material",
  label: string,
  choices: [id: string, icon: unknown][],
): string {
  const choice = ([id, icon]: [string, unknown]): string => {
    const words = escapeMarkup(session.t.name(name, id));
    return `<label title="${words}"><input type="radio" name="${name}" value="${id}" aria-label="${words}" disabled${id === EXAMPLE[name] ? " checked" : ""}>${markup(icon)}</label>`;
  };
  return `<fieldset><legend>${label}</legend><div class="hotbar">${choices.map(choice).join("")}</div></fieldset>`;
}

function translationsNote(t: Translator, source: string | undefined): string {
  const words = escapeMarkup(t.text("site.translations.source"));
  const around = t.text("site.translations", { source: "|" }).split("|").map(escapeMarkup);
  return around.join(source ? `<a href="${escapeMarkup(source)}">${words}</a>` : words);
}

export function homeContent(
  t: Translator,
  session: Session<"armor">,
  widget: string,
  source: string | undefined,
): string {
  const threats = EXAMPLE_THREATS.map((id): [string, unknown] => [id, threatIcon(id)]);
  const sets = session.screen.gear.sets.map((id): [string, unknown] => [id, pieceIcon("chest", id)]);
  const questions = TOOLS.flatMap((tool) =>
    CALCULATOR_PAGES[tool].questions.map(
      ({ text, icon, link }) =>
        `<li><a href="${tool}/${escapeMarkup(link)}">${markup(icon)}<span>${t.text(text)}</span></a></li>`,
    ),
  );
  const tile = (page: Page): string =>
    `<a href="${page}/">${markup(html`<svg viewBox="0 0 240 126" aria-hidden="true">${sceneOf(page)}</svg>`)}<h3>${t.text(`${page}.title`)}</h3><p>${escapeMarkup(t.text(`${page}.lead`))}</p></a>`;
  const inLanguage = ([language, name]: [string, string]): string =>
    `<a href="armor/?lang=${language}" lang="${language}">${escapeMarkup(name)}</a>`;
  const others = Object.entries(session.t.languages).filter(
    ([language]) => ![language, language.split("-")[0] ?? ""].some((code) => code in t.languages),
  );
  return `<div class="lead"><form class="example" autocomplete="off" aria-label="${t.text("home.example")}">
${hotbar(session, "threat", session.t.text("source"), threats)}${hotbar(session, "material", session.t.text("gear"), sets)}${widget}
<a class="onward" href="armor/?material=${EXAMPLE.material}&amp;threat=${EXAMPLE.threat}">${t.text("home.onward")}</a></form>
<section><h2>${t.text("home.questions")}</h2><ul class="questions">${questions.join("")}</ul></section></div>
<p class="spoken">${others.map(inLanguage).join("")}</p>
<h2>${t.text("site.nav")}</h2><div class="calculators">${PAGES.map(tile).join("")}</div>
<p class="hint" id="translations">${translationsNote(t, source)}</p>`;
}
