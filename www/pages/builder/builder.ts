// The snippet builder. One widget sets the calculator up; a second shows what readers get, and feeds the snippet.

import { html, nothing, render, type TemplateResult } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";
import { live } from "lit-html/directives/live.js";
import type { WidgetState } from "../../events.d.ts";
import type { Tool, View } from "../../generated/types.ts";
import { onNextChance } from "../../loader/retry.ts";
import { siteAddress } from "../../loader/site.ts";
import { type Messages, Translator } from "../../locales/translator.ts";
import type { PictureOffer } from "../../widgets/article/chart-drawing.ts";
import { type CopyOutcome, copyText } from "../../widgets/shared/copy-button.ts";
import { type Exporter, loadExporter } from "../../widgets/shared/exporter.ts";
import { labelled, type Option, select, targetOf } from "../../widgets/shared/fields.ts";
import { writeQuery } from "../../widgets/shared/links.ts";
import { partFailure } from "../../widgets/shared/section.ts";
import { keepSiteOffline } from "../offline/register.ts";
import { rememberAddress } from "../scripts/address.ts";
import { type FigureChoices, figureControls, figureParams } from "./figures.ts";
import { frameHeight } from "./frame-height.ts";
import type { Offers } from "./offers.ts";
import { type Embedding, HOSTS, type Host, isStatic, snippet, staticContent, THEMES, type Theme } from "./snippets.ts";
import {
  type Choices,
  calculatorQuery,
  NO_FIGURES,
  OWN_SITE,
  readChoices,
  VIEWS,
  writeChoices,
  writeInputs,
} from "./state.ts";
import { chartPicture, staticPreview } from "./static-preview.ts";
import { loadTrimmer, type Trimmer } from "./trimmer.ts";

/** What the page's HTML carries for the builder. */
export interface BuilderData {
  messages: Messages;
  offers: Record<Tool, Offers>;
  /** The words of the link to the full page, in each language of any widget. */
  linkTexts: Record<string, string>;
}

const data: BuilderData = JSON.parse(document.querySelector("#builder-data")?.textContent ?? "");
const t = new Translator(document.documentElement.lang, data.messages);
const tools = Object.keys(data.offers) as Tool[];
const choices = readChoices(location.search, tools);

const state = {
  ...choices,
  /** A link that somebody else wrote could put their script in the snippet. The history's state survives only a reload. */
  isSiteFromLink: choices.site !== OWN_SITE && history.state?.site !== choices.site,
  usualInputs: undefined as string[] | undefined,
  shows: [] as string[],
  preview: undefined as WidgetState | undefined,
  /** The query of an edit that was made in the preview itself. */
  editedPreview: undefined as string | undefined,
  trimmers: {} as Partial<Record<Tool, Trimmer | "loading" | "failed">>,
  /** What the preview offers, if it is a chart. */
  picture: undefined as PictureOffer | undefined,
  height: 0,
  exporter: undefined as Exporter | "failed" | undefined,
  copied: undefined as CopyOutcome | undefined,
};

/** Each tool's set-up, for when the editor comes back to it. */
const leftBehind: Record<string, Pick<Choices, "query" | "inputs" | "figures">> = history.state?.leftBehind ?? {};

function change(changes: Partial<typeof state>): void {
  Object.assign(state, { copied: undefined }, changes);
  if (state.host === "iframe") state.height = frameHeight(state.view, document.querySelector(".preview > div"));
  const root = document.querySelector<HTMLElement>("#builder");
  if (root) render(page(), root);
  rememberAddress(writeChoices(state), { leftBehind, ...(!state.isSiteFromLink && { site: state.site }) });
}

/** Where no script runs, the whole calculator comes to the same as its result. */
function shownView(): View {
  return state.view === "full" && isStatic(state.host, state.view) ? "compact" : state.view;
}

function chosenInputs(): string[] {
  return state.inputs ?? state.usualInputs ?? [];
}

function figureChoices(): FigureChoices {
  const choose: FigureChoices["choose"] = (changes) => change({ figures: { ...state.figures, ...changes } });
  return { ...state, t, offers: data.offers[state.tool], choose };
}

function trimmer(): Trimmer | undefined {
  const found = state.trimmers[state.tool];
  return typeof found === "function" ? found : undefined;
}

function fetchTrimmer(tool: Tool): void {
  const keep = (found: Trimmer | "failed"): void => change({ trimmers: { ...state.trimmers, [tool]: found } });
  state.trimmers[tool] = "loading";
  loadTrimmer(tool).then(keep, () => {
    keep("failed");
    onNextChance(document, () => fetchTrimmer(tool));
  });
}

function previewQuery(trim: Trimmer): string {
  const { view, inputs, query, editedPreview } = state;
  const looks = { view, ...(view === "compact" && inputs && { inputs: writeInputs(inputs) }) };
  const whole = `${query}&${writeQuery({ ...looks, ...figureParams(figureChoices()) })}`;
  // Trimming a value that is being typed there would take it out of its field.
  const isBeingEdited = query === editedPreview && (view === "compact" || view === "full");
  return isBeingEdited ? whole : writeQuery(trim(whole));
}

/** An edit in either widget becomes the state of both. What a widget says back of a state that it was given does not. */
function widget(query: string, isPreview: boolean): unknown {
  const heard = ({ detail }: CustomEvent<WidgetState>): void => {
    // One that was replaced while it started still reports.
    if (detail.tool !== state.tool) return;
    const isNews = !detail.byAttributes || !state.usualInputs;
    const heardQuery = calculatorQuery(detail.query);
    if (!state.trimmers[state.tool]) fetchTrimmer(state.tool);
    change({
      ...(isNews && {
        query: heardQuery,
        usualInputs: detail.usualInputs,
        editedPreview: isPreview ? heardQuery : undefined,
      }),
      ...(isPreview ? { preview: detail } : { shows: detail.shows }),
    });
  };
  const offered = ({ detail }: CustomEvent<PictureOffer>): void => {
    // The widget's state follows at once, and is drawn with it.
    state.picture = detail;
  };
  return keyed(
    state.tool,
    html`<div class="armorlab" data-tool=${state.tool} data-query=${query} data-loading="eager" @armorlab-ready=${heard} @armorlab-change=${heard}
      @armorlab-picture=${offered}></div>`,
  );
}

function inputChoices(): TemplateResult {
  const toggle = (name: string, wanted: boolean): void => {
    const others = chosenInputs().filter((input) => input !== name);
    change({ inputs: wanted ? [...others, name] : others });
  };
  const box = ([
    name,
    label,
  ]: Option): TemplateResult => html`<label><input type="checkbox" value=${name} .checked=${live(chosenInputs().includes(name))}
    @change=${(event: Event) => toggle(name, targetOf(event).checked)} />${label}</label>`;
  return html`<fieldset><legend>${t.text("builder.inputs")}</legend>${data.offers[state.tool].inputs.map(box)}</fieldset>`;
}

function embeddingOf(preview: WidgetState, site: string): Embedding {
  const language = new URLSearchParams(preview.query).get("lang") ?? t.language;
  const params = trimmer()?.(preview.query) ?? preview.params;
  return {
    state: preview,
    params,
    language,
    site,
    linkText: data.linkTexts[language] ?? t.text("openFull"),
    frame: state,
  };
}

/** What a snippet with no script gives. */
function withoutScripts(): unknown {
  const { preview, picture } = state;
  if (!preview || (preview.valid && preview.pending)) return html`<span class="hint">${t.text("loading")}</span>`;
  // Only a view for articles has its fault for a summary.
  const isForArticle = Object.keys(figureParams(figureChoices())).length > 0;
  if (!preview.valid)
    return html`<span class="problem">${isForArticle ? preview.summary : t.text("builder.invalid")}</span>`;
  const embedding = embeddingOf(preview, siteAddress(state.site) ?? OWN_SITE);
  return [
    preview.params.view === "chart" && picture ? chartPicture(t, picture, preview) : nothing,
    staticPreview(staticContent(embedding), embedding.language),
  ];
}

function previewBox(): TemplateResult {
  const { view, host, usualInputs } = state;
  const trim = trimmer();
  const hasNoScript = isStatic(host, view);
  const sentence = t.text(hasNoScript ? "builder.linkedSentence" : "builder.sentence", { figure: "|" });
  const [before, after] = view === "inline" ? sentence.split("|") : [];
  return html`<div class="preview ${view} ${hasNoScript ? "no-script" : ""}" role="group" aria-label=${t.text("builder.preview")}>
    <div>${before}${hasNoScript ? withoutScripts() : nothing}${usualInputs && trim ? widget(previewQuery(trim), true) : nothing}${after}</div>
  </div>`;
}

function output(): TemplateResult {
  const { exporter, preview, host } = state;
  // A wiki's template has no address: its admin sets one.
  const needsSite = host !== "mediawiki";
  const site = needsSite ? siteAddress(state.site) : OWN_SITE;
  const problem = (text: string): TemplateResult => html`<p class="problem" role="alert">${text}</p>`;
  if (exporter === "failed" || state.trimmers[state.tool] === "failed") return partFailure(t);
  // A fallback that was copied in mid-search would say so for good.
  if (!exporter || !preview || (preview.valid && preview.pending))
    return html`<p class="hint">${t.text("loading")}</p>`;
  if (!site) return problem(t.text("builder.badSite"));
  if (!preview.valid) return problem(t.text("builder.invalid"));
  const text = snippet(host, embeddingOf(preview, site), exporter);
  const copy = (): Promise<void> => copyText(text, (copied) => change({ copied }));
  const isLocal = needsSite && /^(localhost|127\.|\[::1\])/.test(new URL(site).hostname);
  return html`${needsSite && state.isSiteFromLink ? html`<p class="problem">${t.text("builder.siteFromLink")}</p>` : nothing}
    ${isLocal ? html`<p class="hint">${t.text("builder.local")}</p>` : nothing}
    ${labelled("snippet", { label: t.text("builder.snippet") }, html`<textarea id="snippet" readonly rows="6" .value=${text}></textarea>`)}
    <p><button type="button" aria-live="polite" @click=${copy}>${t.text(state.copied ?? "copy")}</button>
      ${host === "mediawiki" ? html`<a href="../../wiki/armorlab-kit.xml" download>${t.text("builder.kit")}</a>` : nothing}</p>`;
}

function viewOptions(): Option[] {
  return VIEWS.flatMap((view): Option[] => {
    if (!isStatic(state.host, view)) return [[view, t.text(`builder.view.${view}`)]];
    return view === "full" ? [] : [[view, t.optional(`builder.static.${view}`) ?? t.text(`builder.view.${view}`)]];
  });
}

function page(): TemplateResult {
  const choice = (
    id: "tool" | "view" | "host" | "theme",
    options: Option[],
    choose: (value: string) => void,
    value: string = state[id],
  ): TemplateResult => labelled(id, { label: t.text(`builder.${id}`) }, select(id, value, options, choose));
  const chooseTool = (tool: string): void => {
    leftBehind[state.tool] = { query: state.query, inputs: state.inputs, figures: state.figures };
    const fresh = {
      query: state.query.match(/\blang=[\w-]+/)?.[0] ?? "",
      inputs: undefined,
      figures: NO_FIGURES,
      usualInputs: undefined,
      shows: [],
      preview: undefined,
    };
    change({ ...fresh, ...leftBehind[tool], tool: tool as Tool });
  };
  const themes = THEMES.map((theme): Option => [theme, t.text(`builder.theme.${theme}`)]);
  const siteField = html`<input id="site" type="url" .value=${state.site} @input=${(event: Event) => change({ site: targetOf(event).value, isSiteFromLink: false })} />`;
  const tool = choice(
    "tool",
    tools.map((tool) => [tool, t.text(`${tool}.title`)]),
    chooseTool,
  );
  const view = choice("view", viewOptions(), (viewName) => change({ view: viewName as View }), shownView());
  const host = choice(
    "host",
    HOSTS.map((hostName) => [hostName, t.text(`host.${hostName}`)]),
    (hostName) => change({ host: hostName as Host }),
  );
  const isInline = state.view === "inline";
  const help =
    isInline && state.host !== "mediawiki"
      ? (`help.inline.${state.host === "html" ? "html" : "link"}` as const)
      : undefined;
  return html`<div class="first-choices">${tool}${host}${view}</div>
    <section><h2>${t.text("builder.choose")}</h2>${figureControls(figureChoices())}${previewBox()}
      ${state.view === "compact" && !isStatic(state.host, state.view) ? inputChoices() : nothing}
    </section>
    <section><h2>${t.text("builder.copy")}</h2>
      ${state.host === "iframe" && !isInline ? choice("theme", themes, (theme) => change({ theme: theme as Theme })) : nothing}
      ${state.host === "mediawiki" ? nothing : labelled("site", { label: t.text("builder.site") }, siteField)}
      ${output()}
      <p class="hint">${t.text(help ?? `help.${state.host}`)}
        ${state.host === "mediawiki" ? html`<a href="#mediawiki">${t.text("builder.guide")}</a>` : nothing}</p>
    </section>
    <section class="set-up"><h2>${t.text("builder.setUp")}</h2>${widget(state.query, false)}</section>`;
}

function fetchExporter(): void {
  loadExporter().then(
    (exporter) => change({ exporter }),
    () => {
      change({ exporter: "failed" });
      onNextChance(document, fetchExporter);
    },
  );
}

change({});
fetchExporter();
keepSiteOffline();
