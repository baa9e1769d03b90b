// lib/my-kits.js: the dialog behind "Use my kit" and "Save to my kit". It loads on the first tap.

import texts from "armorlab:texts/my-kits";
import source from "armorlab:wasm/my_kits";
import { html, nothing, render, type TemplateResult } from "lit-html";
import type { WidgetState } from "../../events.d.ts";
import startWasm from "../../generated/my_kits.js";
import type { KitUse, Purpose } from "../../generated/types.ts";
import { fetchWasm } from "../../loader/fetch-wasm.ts";
import { pickLanguage } from "../../locales/languages.ts";
import { Translator } from "../../locales/translator.ts";
import { stackIcon } from "../../widgets/kit/icons.ts";
import { describePiece, pieceDetails, pieceName } from "../../widgets/steps/pieces.ts";
import { type Outcome, save, use, usesOf } from "./actions.ts";
import styles from "./dialog.css";
import { readKits, removeKit, type StoredKit, type Unreadable } from "./store.ts";

export type Errand = "use" | "save";

const LONGEST_NAME = 40;

interface Scene {
  t: Translator;
  errand: Errand;
  page: WidgetState;
  /** The kit among whose items the visitor is choosing. */
  chosen?: StoredKit;
  outcome?: Outcome;
  /** What was just removed, and the way back. */
  removed?: { name: string; undo(): unknown };
}

const dialog = document.body.appendChild(Object.assign(document.createElement("dialog"), { className: "kits" }));
dialog.setAttribute("aria-labelledby", "kits-title");
dialog.addEventListener("click", ({ target }) => target === dialog && dialog.close());
const sheet = new CSSStyleSheet();
sheet.replaceSync(styles);
document.adoptedStyleSheets = [...document.adoptedStyleSheets, sheet];

let shown: Scene | undefined;
// Another tab has changed a kit.
addEventListener("storage", () => dialog.open && shown && draw(shown));

function choose(scene: Scene, kit: StoredKit): void {
  const { t, errand, page } = scene;
  const [first] = errand === "use" ? usesOf(kit, page) : [];
  if (errand === "save") draw({ t, errand, page, outcome: save(kit, page) });
  else if (first && !first.item) use(kit, first);
  else draw({ t, errand, page, chosen: kit });
}

function removeButton(scene: Scene, entry: StoredKit | Unreadable, name: string): TemplateResult {
  const { t, errand, page } = scene;
  const remove = (): void => {
    const undo = removeKit(entry);
    draw({
      t,
      errand,
      page,
      ...(typeof undo === "string" ? { outcome: { problem: undo } } : { removed: { name, undo } }),
    });
  };
  return html`<button type="button" class="quiet" aria-label=${t.text("kits.remove", { name })} @click=${remove}>×</button>`;
}

function kitList(scene: Scene, kits: StoredKit[], unreadable: Unreadable[]): TemplateResult {
  const { t, errand, page } = scene;
  const dates = new Intl.DateTimeFormat(t.language, { dateStyle: "medium", timeStyle: "short" });
  const label = errand === "use" ? "kits.useIt" : page.tool === "kit" ? "kits.replace" : "kits.addTo";
  const row = (kit: StoredKit): TemplateResult =>
    html`<li><button type="button" @click=${() => choose(scene, kit)}><span>${t.text(label, { name: kit.name })}<small>${dates.format(kit.saved)}</small></span></button>${removeButton(scene, kit, kit.name)}</li>`;
  const faulty = (entry: Unreadable): TemplateResult =>
    html`<li><p class="wrong">${t.text(`kits.${entry.cause}`)}</p>${removeButton(scene, entry, "?")}</li>`;
  return html`<ul>${kits.map(row)}${unreadable.map(faulty)}</ul>`;
}

function itemList({ t, page }: Scene, kit: StoredKit): unknown {
  const uses = usesOf(kit, page);
  const purposes = [...new Set(uses.map(({ purpose }) => purpose))];
  const row = (one: KitUse): TemplateResult =>
    html`<li><button type="button" @click=${() => use(kit, one)}>${stackIcon(one.item ?? {})}
      <span>${pieceName({ t }, one.item ?? {})}<small>${pieceDetails({ t }, one.item ?? {}).join(", ")}</small></span></button></li>`;
  const group = (purpose: Purpose): TemplateResult =>
    html`<h3>${t.text(purposes.length > 1 ? `kits.${purpose}` : "whichItem")}</h3><ul>${uses.filter((one) => one.purpose === purpose).map(row)}</ul>`;
  return uses.length > 0 ? purposes.map(group) : html`<p>${t.text("kits.noItems")}</p>`;
}

function newKitForm(scene: Scene, isFirst: boolean): TemplateResult {
  const { t, errand, page } = scene;
  const submit = (event: SubmitEvent): void => {
    event.preventDefault();
    const name = String(new FormData(event.target as HTMLFormElement).get("name")).trim() || t.text("kits.usualName");
    draw({ t, errand, page, outcome: save({ name }, page) });
  };
  return html`<form @submit=${submit}><label for="kit-name">${t.text(isFirst ? "kits.name" : "kits.newName")}</label>
    <input id="kit-name" name="name" maxlength=${LONGEST_NAME} autocomplete="off" placeholder=${t.text("kits.usualName")} />
    <button class="primary">${t.text("kits.save")}</button></form><p><small>${t.text("kits.where")}</small></p>`;
}

function undoButton({ t, errand, page }: Scene, undo: () => unknown): TemplateResult {
  const takeBack = (): void => {
    undo();
    draw({ t, errand, page });
  };
  return html`<button type="button" @click=${takeBack}>${t.text("kits.undo")}</button>`;
}

function savedNote(scene: Scene, outcome: Exclude<Outcome, { problem: string }>): TemplateResult {
  const { t, page } = scene;
  const { name, query, items, putAside, spared, undo } = outcome;
  return html`<p role="status"><b>${t.text("kits.saved", { name })}</b> ${items?.map((item) => pieceName({ t }, item)).join(", ")}
    ${spared === undefined ? nothing : t.text("kits.spared", { name: spared })}</p>
    ${putAside.length > 0 ? html`<p>${t.text("kits.putAside", { items: putAside.map((item) => describePiece({ t }, item)).join("; ") })}</p>` : nothing}
    <p class="row">${undoButton(scene, undo)}${page.tool === "kit" ? nothing : html`<a href="../kit/?${query}">${t.text("kits.open")}</a>`}
    <button type="button" class="primary" @click=${() => dialog.close()}>${t.text("kits.done")}</button></p>`;
}

function body(scene: Scene): unknown {
  const { t, errand, page, chosen, outcome, removed } = scene;
  const stored = readKits();
  const problem = (text: string): TemplateResult => html`<p class="wrong" role="alert">${text}</p>`;
  if (!stored) return problem(t.text("kits.blocked"));
  if (errand === "save" && !page.valid) return problem(t.text("kits.invalid"));
  if (chosen) return itemList(scene, chosen);
  if (outcome && "undo" in outcome) return savedNote(scene, outcome);
  const { kits, unreadable } = stored;
  const start = page.tool === "kit" ? nothing : html` <a href="../kit/">${t.text("kits.start")}</a>`;
  return [
    outcome ? problem(t.text(`kits.${outcome.problem}`)) : nothing,
    removed
      ? html`<p class="row" role="status"><span>${t.text("kits.removed", { name: removed.name })}</span>${undoButton(scene, removed.undo)}</p>`
      : nothing,
    kitList(scene, kits, unreadable),
    errand === "save"
      ? newKitForm(scene, kits.length === 0)
      : kits.length > 0
        ? nothing
        : html`<p>${t.text("kits.none")}${start}</p>`,
  ];
}

function draw(scene: Scene): void {
  const { t, errand } = scene;
  shown = scene;
  render(
    html`<div><h2 id="kits-title" tabindex="-1">${t.text(`kits.title.${errand}`)}</h2>
      <button type="button" class="quiet close" aria-label=${t.text("kits.close")} @click=${() => dialog.close()}>×</button>${body(scene)}</div>`,
    dialog,
  );
  if (!dialog.open) dialog.showModal();
  if (!dialog.contains(document.activeElement)) dialog.querySelector("h2")?.focus();
}

export async function openKits(errand: Errand, page: WidgetState): Promise<void> {
  const language = pickLanguage(document.documentElement.lang, Object.keys(texts));
  const [messages] = await Promise.all([texts[language]?.(), startWasm({ module_or_path: fetchWasm(source()) })]);
  if (!messages) return;
  const scene = { t: new Translator(language, messages.default), errand, page };
  const { kits = [], unreadable = [] } = readKits() ?? {};
  const [only] = kits.length === 1 && unreadable.length === 0 ? kits : [];
  if (only && errand === "use") choose(scene, only);
  else draw(scene);
}
