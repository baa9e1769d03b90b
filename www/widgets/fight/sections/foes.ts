// The threats to outlast.

import { html, nothing, type TemplateResult } from "lit-html";
import { presetIcon } from "../../../art/presets.ts";
import type { FightParam, Foe, FoeRow, Preset } from "../../../generated/types.ts";
import { choiceField } from "../../shared/choices.ts";
import {
  byName,
  checkField,
  labelled,
  type Option,
  select,
  selectField,
  singleClick,
  textField,
} from "../../shared/fields.ts";
import { gradually } from "../../shared/gradually.ts";
import { firstFoeName, seconds } from "../describe.ts";
import type { FightSession } from "../types.ts";
import { bareControl } from "../weapon.ts";

const USUAL_SECONDS = [0.5, 1, 1.5, 2, 3, 4, 5, 10, 15, 20, 30, 60];
/** Each has five lists, with some 170 options. */
const FOES_IN_A_TASK = 1;
const DETAILS = { every: "every", from: "from", lasts: "for" } as const;

function presets(session: FightSession): TemplateResult {
  const { t, screen } = session;
  const button = ({ id, changes }: Preset): TemplateResult => {
    const isChosen = changes.every(([name, text]) => (session.linkParams[name] ?? "") === text);
    return html`<button type="button" aria-pressed=${isChosen} @click=${() => session.set(...(changes as [FightParam, string][]))}>${presetIcon(id)}${t.name("preset", id)}</button>`;
  };
  return html`<div class="presets">${screen.menu.presets.map(button)}</div>`;
}

function paceHint(session: FightSession, { pace, ticks: [least, most] }: FoeRow): TemplateResult {
  const text = session.t.text(`pace.${pace === "unknown" && session.screen.basis ? "unrecorded" : pace}`, {
    time: seconds(session, least),
    most: seconds(session, most),
  });
  return html`<p class=${pace === "unknown" ? "hint note" : "hint"}>${text}</p>`;
}

function writeFoe({ screen }: FightSession, foe: Foe): string {
  const details = Object.entries(DETAILS).flatMap(([key, name]) => {
    const ticks = foe[key as keyof typeof DETAILS];
    return typeof ticks === "number" ? `${name}:${ticks / screen.second}` : [];
  });
  return [`${foe.threat}:${foe.count ?? 1}`, ...details].join(",");
}

function otherFoe(session: FightSession, row: FoeRow, place: number, save: (foe?: Foe) => void): TemplateResult {
  const { t, screen } = session;
  const { foe } = row;
  const [id, name] = [`foe-${place}`, `${session.label("threat")} ${place + 2}`];
  const list = (
    key: string,
    label: string,
    value: unknown,
    options: Option[],
    choose: (value: string) => void,
  ): TemplateResult =>
    labelled(
      `${id}-${key}`,
      { label, quiet: key === "threat" },
      select(`${id}-${key}`, String(value ?? ""), options, choose),
    );
  const time = (key: keyof typeof DETAILS): TemplateResult => {
    const all = new Set([
      ...(key === "from" ? [0] : []),
      ...USUAL_SECONDS.map((usual) => usual * screen.second),
      foe[key] ?? screen.second,
    ]);
    const options = [...all]
      .sort((one, other) => one - other)
      .map((ticks): Option => [String(ticks), seconds(session, ticks)]);
    const unset: Option[] = key === "every" && row.pace === "unknown" ? [] : [["", "–"]];
    return list(key, t.text(`foe.${key}.label`), foe[key], [...unset, ...options], (value) =>
      save({ ...foe, [key]: value ? Number(value) : null }),
    );
  };
  const counts = Array.from(
    { length: session.field("count").limit?.max ?? 1 },
    (_, less): Option => [String(less + 1), t.number(less + 1)],
  );
  const threats = byName(t, "threat", session.field("threat").choices);
  return html`<fieldset class="foe"><legend class="unseen">${name}</legend>
    <div class="entry">${list("threat", name, foe.threat, threats, (threat) => save({ threat, count: foe.count } as Foe))}
      <button type="button" aria-label=${t.text("remove", { name })} @click=${singleClick(() => save())}>×</button></div>
    ${list("count", session.label("count"), foe.count, counts, (count) => save({ ...foe, count: Number(count) }))}
    ${time("every")}${time("from")}${time("lasts")}${paceHint(session, row)}</fieldset>`;
}

/** The list of threats, and the figures that the attack depends on. */
function firstFoe(session: FightSession): TemplateResult {
  const { t, screen } = session;
  const { choices, setAsideBy } = session.field("threat");
  // A hit, a fall or a blast from a link is no listed threat, and stands first until one is picked.
  const list = setAsideBy
    ? labelled(
        "threat",
        { label: session.label("threat"), quiet: true },
        select("threat", "", [["", firstFoeName(session)[0]], ...byName(t, "threat", choices)], (id) =>
          session.set(["threat", id]),
        ),
      )
    : selectField(session, "threat", { quiet: true, entries: byName(t, "threat", choices) });
  return html`${list}${screen.threatControls.length > 0 ? html`<div class="controls">${screen.threatControls.map((name) => bareControl(session, name))}</div>` : nothing}`;
}

/** It shares the title's line, so that the card is no longer for it. */
function title(session: FightSession): TemplateResult {
  const { setAsideBy, linked } = session.field("fight-back");
  return html`<div class="foes-title"><p class="title">${session.t.text("whichFoes")}</p>${setAsideBy && !linked ? nothing : checkField(session, "fight-back")}</div>`;
}

export function foesCard(session: FightSession): TemplateResult {
  const { t } = session;
  const [first, ...others] = session.screen.foes;
  const foes = others.map(({ foe }) => foe);
  const save = (changed: Foe[]): void =>
    session.set(["threats", changed.map((foe) => writeFoe(session, foe)).join(";")]);
  const other = (row: FoeRow, place: number): TemplateResult =>
    otherFoe(session, row, place, (changed) => save(changed ? foes.with(place, changed) : foes.toSpliced(place, 1)));
  const add = html`<button type="button" @click=${singleClick(() => save([...foes, { threat: "skeleton_arrow" }]))}>+ ${t.text("addFoe")}</button>`;
  return html`<div class="card stack">${title(session)}${firstFoe(session)}
    ${presets(session)}
    <div class="fields narrow">${textField(session, "count")}${textField(session, "threat-every")}${textField(session, "threat-for")}</div>
    ${first && paceHint(session, first)}${gradually(others.map(other), FOES_IN_A_TASK)}
    ${others.length > 0 || session.value("count") !== "1" ? html`<p class="hint">${t.text("foes.turns")}</p>` : nothing}
    <div class="buttons">${foes.length < (session.field("threats").limit?.max ?? 0) ? add : nothing}</div>
    <div class="controls">${choiceField(session, "difficulty")}${textField(session, "seconds")}</div></div>`;
}
