import { html, nothing, type TemplateResult } from "lit-html";
import type { Basis, Tool } from "../../generated/types.ts";
import { choiceGroup } from "./choices.ts";
import { namedOptions, selectField } from "./fields.ts";
import type { Session } from "./session.ts";
import { describeValue } from "./words.ts";

export type MinecraftSession = { [T in Tool]: Session<T> }[Exclude<Tool, "tooltip">];

const BEDROCK = "bedrock";
/** The releases whose rules are taken from 1.21.8's. */
const NEAR_1_21_8 = ["1.21.5", "1.21.10"];

/** The edition as a result names it: for Bedrock, with a word on what the figures rest on. */
export function editionTag(given: MinecraftSession, basis: Basis | null): string {
  const session = given as Session<"armor">;
  const name = describeValue(session, session.field("edition"));
  return basis ? `${name} · ${session.t.name("basis", basis)}` : name;
}

export function basisNote({ t }: MinecraftSession, basis: Basis | null): string {
  return basis ? t.text(`note.${basis}`) : "";
}

/** Java or Bedrock, and then Java's release. Under it stands how far that was checked, or else a calculator's own hint. */
export function editionPicker(given: MinecraftSession, ownHint = ""): TemplateResult {
  // Every one of them has this parameter.
  const session = given as Session<"armor">;
  const { t } = session;
  const { value, choices, lacking, default: usual } = session.field("edition");
  const isBedrock = (lacking[0] ?? value) === BEDROCK;
  const platform = choiceGroup({
    name: "platform",
    label: session.label("edition"),
    look: "segments",
    quiet: true,
    choices: namedOptions(t, "platform", ["java", BEDROCK]),
    value: isBedrock ? BEDROCK : "java",
    choose: (chosen) => session.set(["edition", chosen === BEDROCK ? chosen : usual]),
  });
  const releases = namedOptions(
    t,
    "edition",
    choices.filter((id) => id !== BEDROCK),
  );
  const entries = releases.map(([id, name]): [string, string] => [id, name.match(/\d[\d.–]*/)?.[0] ?? name]);
  const hint = ownHint || t.optional(`release.${NEAR_1_21_8.includes(value) ? "1.21.8" : value}`);
  return html`<div class="edition" data-shown=${lacking[0] ?? value} data-offered=${choices.join(" ")}>${platform}${isBedrock ? nothing : selectField(session, "edition", { label: t.text("release"), quiet: true, entries })}
    ${hint ? html`<p class="hint" id="edition-hint">${hint}</p>` : nothing}</div>`;
}
