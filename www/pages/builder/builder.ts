// The snippet builder. One widget sets the calculator up; a second shows what readers get, and feeds the snippet.

import { html, nothing, render, type TemplateResult } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";
import type { WidgetState } from "../../events.d.ts";
import type { Tool, View } from "../../generated/types.ts";
import { type Messages, Translator } from "../../locales/translator.ts";
import { type Exporter, loadExporter } from "../../widgets/shared/exporter.ts";
import { labelled, type Option, select, targetOf } from "../../widgets/shared/fields.ts";
import { writeQuery } from "../../widgets/shared/links.ts";
import { HOSTS, type Host, snippet } from "./snippets.ts";

/** What the page's HTML carries for the builder. */
export interface BuilderData {
  messages: Messages;
  /** For each tool, the inputs on offer with their labels. */
  inputs: Record<Tool, Option[]>;
}

const VIEWS: View[] = ["compact", "full", "table"];
const data: BuilderData = JSON.parse(document.querySelector("#builder-data")?.textContent ?? "");
const t = new Translator(document.documentElement.lang, data.messages);
const tools = Object.keys(data.inputs) as Tool[];
const address = new URLSearchParams(location.search);
const among = <T extends string>(all: readonly T[], name: string, usual: T): T =>
  all.find((own) => own === address.get(name)) ?? usual;

const state = {
  tool: among(tools, "tool", "armor"),
  view: among(VIEWS, "view", "compact"),
  host: among(HOSTS, "host", "mediawiki"),
  inputs: address.get("inputs")?.split(","),
  site: new URL("../../", location.href).href,
  startQuery: writeQuery(Object.fromEntries([...address].filter(([name]) => name !== "view" && name !== "inputs"))),
  setUp: undefined as WidgetState | undefined,
  preview: undefined as WidgetState | undefined,
  exporter: undefined as Exporter | "failed" | undefined,
  copied: undefined as "copied" | "copyFailed" | undefined,
};

/** Each tool's set-up, for when the editor comes back to it. */
const leftBehind: Record<string, Partial<typeof state>> = {};

function change(changes: Partial<typeof state>): void {
  Object.assign(state, { copied: undefined }, changes);
  const root = document.querySelector<HTMLElement>("#builder");
  if (root) render(page(), root);
  if (!state.setUp) return;
  const query = `tool=${state.tool}&host=${state.host}&${previewQuery(state.setUp)}`;
  history.replaceState(null, "", `?${query}`);
  const otherLanguage = document.querySelector<HTMLAnchorElement>("a.language");
  if (otherLanguage) otherLanguage.search = query;
}

function chosenInputs(): string[] {
  return state.inputs ?? state.setUp?.usualInputs ?? [];
}

function previewQuery({ query }: WidgetState): string {
  const inputs =
    chosenInputs()
      .filter((name) => name !== "none")
      .join(",") || "none";
  return `${query}&${writeQuery({ view: state.view, ...(state.view === "compact" && { inputs }) })}`;
}

function widget(query: string, heard: (state: WidgetState) => void): unknown {
  const listener = ({ detail }: CustomEvent<WidgetState>): void => heard(detail);
  return keyed(
    state.tool + query,
    html`<div class="armorlab" data-tool=${state.tool} data-query=${query} @armorlab-ready=${listener} @armorlab-change=${listener}></div>`,
  );
}

function inputChoices(): TemplateResult {
  const toggle = (name: string, wanted: boolean): void => {
    const others = chosenInputs().filter((own) => own !== name);
    change({ inputs: wanted ? [...others, name] : others });
  };
  const box = ([
    name,
    label,
  ]: Option): TemplateResult => html`<label><input type="checkbox" value=${name} .checked=${chosenInputs().includes(name)}
    @change=${(event: Event) => toggle(name, targetOf(event).checked)} />${label}</label>`;
  return html`<fieldset><legend>${t.text("builder.inputs")}</legend>${data.inputs[state.tool].map(box)}</fieldset>`;
}

function output(): TemplateResult {
  const { exporter, preview, host } = state;
  const site =
    URL.canParse(state.site) && /^https?:\/\/[^?#]+$/i.test(state.site.trim())
      ? new URL(state.site).href.replace(/\/?$/, "/")
      : undefined;
  const problem = (text: string): TemplateResult => html`<p class="problem" role="alert">${text}</p>`;
  if (exporter === "failed") return problem(t.text("partFailed"));
  if (!exporter || !preview) return html`<p class="hint">${t.text("loading")}</p>`;
  if (!site) return problem(t.text("builder.badSite"));
  if (!preview.valid) return problem(t.text("builder.invalid"));
  const language = new URLSearchParams(preview.query).get("lang") ?? t.language;
  const text = snippet(host, { state: preview, language, site, linkText: t.text("openFull") }, exporter);
  const copy = async (): Promise<void> => {
    try {
      await navigator.clipboard.writeText(text);
      change({ copied: "copied" });
    } catch {
      change({ copied: "copyFailed" });
    }
  };
  const isLocal = host !== "mediawiki" && /^(localhost|127\.|\[::1\])/.test(new URL(site).hostname);
  return html`${isLocal ? html`<p class="hint">${t.text("builder.local")}</p>` : nothing}
    ${labelled("snippet", { label: t.text("builder.snippet") }, html`<textarea id="snippet" readonly rows="6" .value=${text}></textarea>`)}
    <p><button type="button" aria-live="polite" @click=${copy}>${t.text(state.copied ?? "copy")}</button>
      ${host === "mediawiki" ? html`<a href="../../wiki/armorlab-kit.xml" download>${t.text("builder.kit")}</a>` : nothing}</p>`;
}

function page(): TemplateResult {
  const choice = (id: "tool" | "view" | "host", options: Option[], choose: (value: string) => void): TemplateResult =>
    labelled(id, { label: t.text(`builder.${id}`) }, select(id, state[id], options, choose));
  const chooseTool = (tool: string): void => {
    leftBehind[state.tool] = { startQuery: state.setUp?.query ?? "", inputs: state.inputs };
    change({
      startQuery: "",
      inputs: undefined,
      ...leftBehind[tool],
      tool: tool as Tool,
      setUp: undefined,
      preview: undefined,
    });
  };
  const siteField = html`<input id="site" type="url" .value=${state.site} @input=${(event: Event) => change({ site: targetOf(event).value })} />`;
  return html`<section class="set-up"><h2>${t.text("builder.setUp")}</h2>
      ${choice(
        "tool",
        tools.map((tool) => [tool, t.text(`${tool}.title`)]),
        chooseTool,
      )}
      ${widget(state.startQuery, (setUp) => change({ setUp }))}
    </section>
    <div>
      <section><h2>${t.text("builder.choose")}</h2>
        ${choice(
          "view",
          VIEWS.map((view) => [view, t.text(`builder.view.${view}`)]),
          (view) => change({ view: view as View }),
        )}
        ${state.view === "compact" ? inputChoices() : nothing}
        <div class="preview" role="group" aria-label=${t.text("builder.preview")}>
          ${state.setUp ? widget(previewQuery(state.setUp), (preview) => change({ preview })) : nothing}
        </div>
      </section>
      <section><h2>${t.text("builder.copy")}</h2>
        ${choice(
          "host",
          HOSTS.map((host) => [host, t.text(`host.${host}`)]),
          (host) => change({ host: host as Host }),
        )}
        <p class="hint">${t.text(`help.${state.host}`)}</p>
        ${state.host === "mediawiki" ? nothing : labelled("site", { label: t.text("builder.site") }, siteField)}
        ${output()}
      </section>
    </div>`;
}

change({});
loadExporter().then(
  (exporter) => change({ exporter }),
  () => change({ exporter: "failed" }),
);
