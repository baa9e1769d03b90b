import { html, nothing, type TemplateResult } from "lit-html";
import type { DamageType } from "../../generated/types.ts";
import { control, labelled, levelField, namedOptions, type Option, select, selectField } from "../shared/fields.ts";
import { type Patch, unset } from "../shared/session.ts";
import { later } from "./lazy.ts";
import type { ArmorSession } from "./types.ts";

const SOURCES = ["hit", "threat", "melee", "mace", "fall", "explosion"] as const;
type Source = (typeof SOURCES)[number];

/** The parameters of each source, with the one that a compact view offers first. */
const PARAMS: Record<Source, string[]> = {
  hit: ["damage", "type", "by-mob", "previous"],
  threat: ["threat"],
  melee: ["weapon", "sharpness", "strength", "weakness", "charge", "critical"],
  mace: ["height", "density", "strength", "weakness", "charge", "critical"],
  fall: ["height", "surface", "jump-boost"],
  explosion: ["distance", "cover", "power"],
};

export function sourceOf(session: ArmorSession): Source {
  const attack = session.screen.input.encounter.attack ?? {};
  const source = SOURCES.find((own) => own in attack) ?? "hit";
  return source === "melee" && session.value("weapon") === "mace" ? "mace" : source;
}

export function usualInputs(session: ArmorSession): string[] {
  return PARAMS[sourceOf(session)].slice(0, 2);
}

/** The value of the `attack` parameter for a source. */
function attackOf(source: Source): string {
  return source === "mace" ? "melee" : source;
}

/** The input edited last decides the attack, and emptying a field or changing edition never does. */
export function keepAttack(session: ArmorSession, name: string, text: string | undefined): Patch {
  const current = sourceOf(session);
  if (name === "edition") return { attack: attackOf(current) };
  const owner = PARAMS[current].includes(name)
    ? current
    : SOURCES.find((own) => own !== "mace" && PARAMS[own].includes(name));
  if (name === "density" && !owner) return { attack: "melee", weapon: "mace" };
  if (!owner) return {};
  // A flag is unset to turn it off, which says nothing of the attack.
  if (text === undefined) return session.field(name).kind === "flag" ? {} : { attack: undefined };
  return { attack: name === "type" && text === "fall" && !session.field("damage").given ? "fall" : attackOf(owner) };
}

function switchTo(session: ArmorSession, source: Source, extra: Patch = {}): void {
  const starts: Record<Source, Patch> = {
    hit: {},
    threat: { threat: "creeper" },
    melee: { weapon: "diamond_sword" },
    mace: { weapon: "mace", height: "5" },
    fall: { type: "fall" },
    explosion: { distance: "2" },
  };
  // What was typed for a source comes back with it.
  const left = session.keep<Partial<Record<Source, Patch>>>("sources", () => ({}));
  const names = Object.values(PARAMS).flat();
  left[sourceOf(session)] = Object.fromEntries(
    names.filter((name) => name in session.params).map((name) => [name, session.params[name]]),
  );
  session.set({
    ...unset(names),
    ...starts[source],
    ...left[source],
    attack: attackOf(source),
    ...extra,
  });
}

function typeField(session: ArmorSession, source: Source): unknown {
  const { t } = session;
  const common = session.screen.menu.commonTypes;
  const others = session.field("type").choices.filter((id) => !common.includes(id as DamageType));
  const byName = namedOptions(t, "type", others).sort(([, one], [, other]) => (one < other ? -1 : 1));
  const choose = (type: string): void => {
    const wanted = type === "fall" ? "fall" : "hit";
    if (wanted === source) session.set({ type });
    else switchTo(session, wanted, { type });
  };
  return selectField(session, "type", {
    entries: [...namedOptions(t, "type", common), { label: t.text("otherTypes"), options: byName }],
    choose,
  });
}

function blastPresets(session: ArmorSession): TemplateResult {
  const { t } = session;
  const { blasts } = session.screen.menu;
  const state = session.keep("blast", () => ({ chosen: "" }));
  const matching = blasts
    .filter(([, power]) => power === Number(session.value("power")))
    .map(([threat]) => threat as string);
  const current = matching.includes(state.chosen) ? state.chosen : (matching[0] ?? "");
  const custom: Option[] = current ? [] : [["", "–"]];
  const choose = (chosen: string): void => {
    state.chosen = chosen;
    session.set({ power: blasts.find(([threat]) => threat === chosen)?.[1].toString() });
  };
  const options = [
    ...custom,
    ...namedOptions(
      t,
      "threat",
      blasts.map(([threat]) => threat),
    ),
  ];
  return labelled("blast", { label: t.text("blastOf") }, select("blast", current, options, choose));
}

function sourceFields(session: ArmorSession, source: Source): unknown {
  const controls = (from = 0): unknown[] => PARAMS[source].slice(from).map((name) => control(session, name));
  switch (source) {
    case "hit":
      return [control(session, "damage"), typeField(session, source)];
    case "fall":
      return [
        control(session, "height"),
        session.value("type") === "fall" ? typeField(session, source) : nothing,
        controls(1),
      ];
    case "explosion":
      return [blastPresets(session), controls()];
    case "threat":
      return nothing;
    default:
      return controls();
  }
}

export function attackCard(session: ArmorSession): TemplateResult {
  const { t, screen } = session;
  const source = sourceOf(session);
  const offered = SOURCES.filter((own) => own !== "mace" || session.field("weapon").choices.includes("mace"));
  const sources = select(
    "source",
    source,
    offered.map((own) => [own, t.text(`source.${own}`)]),
    (value) => switchTo(session, value as Source),
  );
  const takesBreach = ["hit", "melee", "mace"].includes(source);
  const showDifficulty = source === "threat" || screen.survival.scalesWithDifficulty;
  return html`<div class="card stack">
    <div class="lead">${labelled("source", { label: t.text("source") }, sources)}</div>
    ${source === "threat" ? later(session, "threatPicker") : nothing}
    <div class="fields">
      ${sourceFields(session, source)}${showDifficulty ? control(session, "difficulty") : nothing}
      ${levelField(session, "resistance", screen.menu.maxResistance)}
      ${takesBreach ? levelField(session, "breach", screen.menu.maxBreach) : nothing}
    </div>
  </div>`;
}
