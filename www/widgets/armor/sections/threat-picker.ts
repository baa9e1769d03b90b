import { html, nothing, type TemplateResult } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { threats } from "../../../generated/armor.js";
import type { Note, Survival, ThreatRow } from "../../../generated/types.ts";
import type { Translator } from "../../../locales/translator.ts";
import { labelled, targetOf } from "../../shared/fields.ts";
import type { Kept } from "../../shared/kept.ts";
import type { ArmorSession } from "../types.ts";
import { span } from "../verdict.ts";

const SEARCH: Kept<{ text: string }> = { initial: { text: "" } };

const MARKS: Partial<Record<Note, string>> = { approximate: "≈", maximum: "≤", minimum: "≥" };

export function strengthMark({ notes }: Survival): string {
  return notes.map((note) => MARKS[note] ?? "").join("");
}

/** An attack's strength after difficulty, marked where it is a range, a maximum or approximate. */
export function strength(t: Translator, survival: Survival): string {
  return `${strengthMark(survival)} ${span(t.number(survival.incomingMin), t.number(survival.worst.incoming))}`.trim();
}

function searchable(text: string): string {
  return text.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase();
}

export function threatPicker(session: ArmorSession): TemplateResult {
  const { t } = session;
  const state = session.kept(SEARCH);
  const words = searchable(state.text).split(/\s+/);
  const found = session.ask(threats).filter(({ threat }) => {
    const names = searchable(`${t.names.threat?.[threat]} ${threat}`);
    return words.every((word) => names.includes(word));
  });
  const option = ({ threat, survival }: ThreatRow): TemplateResult => html`<label>
    <input type="radio" name="threat" value=${threat} .checked=${live(threat === session.value("threat"))} @change=${() => session.set(["threat", threat])} />
    <span>${t.name("threat", threat)}</span>${strength(t, survival)}
  </label>`;
  const search = html`<input id="threat-search" type="search" placeholder=${t.text("search")} .value=${live(state.text)}
    @input=${(event: Event) => session.keep(SEARCH, { text: targetOf(event).value })} />`;
  return html`${labelled("threat-search", { label: t.text("search"), quiet: true }, search)}
    <p class="hint">${session.label("threat")}: <b>${t.name("threat", session.value("threat"))}</b></p>
    <div class="threats" role="radiogroup" aria-label=${session.label("threat")}>
      ${found.map(option)}${found.length === 0 ? html`<p class="hint">${t.text("noMatch")}</p>` : nothing}
    </div>`;
}
