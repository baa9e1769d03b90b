import { html, nothing, type TemplateResult } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { PICTURED_THREATS, threatIcon } from "../../../art/threats.ts";
import { threats } from "../../../generated/armor.js";
import type { ThreatRow } from "../../../generated/types.ts";
import { type Choice, choiceField } from "../../shared/choices.ts";
import { labelled, targetOf } from "../../shared/fields.ts";
import type { Kept } from "../../shared/kept.ts";
import type { ArmorSession } from "../types.ts";
import { strength } from "./strength.ts";

const SEARCH: Kept<{ text: string; showsAll: boolean }> = { initial: { text: "", showsAll: false } };

/** From hiragana to katakana, since a Japanese keyboard shows the first while it is typing the second. */
const KANA_SHIFT = 0x60;

function searchable(text: string): string {
  const plain = text.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase();
  return plain.replace(/[ぁ-ゖ]/g, (letter) => String.fromCharCode(letter.charCodeAt(0) + KANA_SHIFT));
}

function isFound(search: string, names: string): boolean {
  return searchable(search)
    .split(/\s+/)
    .every((word) => searchable(names).includes(word));
}

/** It is another kind of attack, but players look for it here. */
function findsACrash(session: ArmorSession): boolean {
  const { names } = session.t;
  const { text } = session.kept(SEARCH);
  const isOffered = session.field("attack").choices.includes("crash");
  return (
    isOffered &&
    text.trim() !== "" &&
    isFound(text, `${names.attack?.crash} ${names.material?.elytra} ${names.type?.fly_into_wall} elytra`)
  );
}

function pictures(session: ArmorSession): unknown {
  const offered = PICTURED_THREATS.filter((id) => session.field("threat").choices.includes(id));
  // The name of the attack, after the comma, is in the result.
  const choices = offered.map(
    (id): Choice => [id, session.t.name("threat", id).replace(/[,，、].*/, ""), threatIcon(id)],
  );
  return choiceField(session, "threat", { look: "tiles", quiet: true, choices, below: nothing });
}

/** Those that the search finds, or all, or else the chosen one if it has no picture. */
function listed(session: ArmorSession): ThreatRow[] {
  const { t } = session;
  const { text, showsAll } = session.kept(SEARCH);
  const { rows } = session.ask(threats);
  if (!text.trim() && !showsAll)
    return rows.filter(({ threat }) => threat === session.value("threat") && !threatIcon(threat));
  const name = ({ threat }: ThreatRow): string => t.name("threat", threat);
  const { compare } = new Intl.Collator(t.language);
  return rows
    .filter(({ threat }) => isFound(text, `${t.names.threat?.[threat]} ${threat}`))
    .sort((one, other) => compare(name(one), name(other)));
}

export function threatPicker(session: ArmorSession): TemplateResult {
  const { t } = session;
  const { text, showsAll } = session.kept(SEARCH);
  const found = listed(session);
  const option = ({ threat, survival }: ThreatRow): TemplateResult => html`<label>
    <input type="radio" name="listed-threat" value=${threat} .checked=${live(threat === session.value("threat"))} @change=${() => session.set(["threat", threat])} />
    <span>${t.name("threat", threat)}</span>${strength(t, survival)}
  </label>`;
  const crash = findsACrash(session) ? () => session.set(["attack", "crash"]) : undefined;
  const takeTheFirst = (): unknown => (found[0] ? session.set(["threat", found[0].threat]) : crash?.());
  const search = html`<input id="threat-search" type="search" placeholder=${t.text("search")} .value=${live(text)}
    @input=${(event: Event) => session.keep(SEARCH, { text: targetOf(event).value })}
    @keydown=${({ key }: KeyboardEvent) => key === "Enter" && takeTheFirst()} />`;
  const toggle = (): void => session.keep(SEARCH, { text: "", showsAll: !showsAll });
  return html`${pictures(session)}
    <div class="entry">${labelled("threat-search", { label: t.text("search"), quiet: true }, search)}
      <button type="button" aria-pressed=${showsAll} @click=${toggle}>${t.text("allThreats", { count: session.field("threat").choices.length })}</button></div>
    ${found.length > 0 ? html`<div class="threats" role="radiogroup" aria-label=${session.label("threats")}>${found.map(option)}</div>` : nothing}
    ${crash ? html`<button type="button" @click=${crash}>${t.name("attack", "crash")}</button>` : nothing}
    ${found.length === 0 && !crash && text.trim() ? html`<p class="hint" role="status">${t.text("noMatch")}</p>` : nothing}`;
}
