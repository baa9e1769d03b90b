// What a fight depends on, in words.

import type { FightParam, FoeRow, Gear } from "../../generated/types.ts";
import { describeSet, isDressed } from "../gear/pieces.ts";
import { unfitWarnings } from "../gear/unfit.ts";
import { basisNote, editionTag } from "../shared/edition-picker.ts";
import type { FieldOf } from "../shared/model.ts";
import { describeValue, isTurnedOff, isWorthSaying } from "../shared/words.ts";
import { attackParams, BODY, bareLabel, CONDITION, CUSTOM_MOB, paramOf, paramsOf, wearerOf } from "./names.ts";
import type { FightSession, Whose } from "./types.ts";

type SetInWords = (session: FightSession, pieces: Gear) => string;

const SHIELDS: FightParam[] = ["blocking", "guard", "rival-guard"];

export function seconds({ t, screen }: FightSession, ticks: number): string {
  return t.text("seconds", { seconds: ticks / screen.second });
}

/** Those that are worth saying, without saying whose they are. */
export function settings(session: FightSession, names: readonly FightParam[]): string[] {
  const { t } = session;
  const fields = names.map((name) => session.field(name));
  return fields.filter(isWorthSaying).map((field) => {
    const { name, kind, group, value, isLevel } = field;
    const label = bareLabel(t, name);
    if (kind === "flag") return isTurnedOff(field) ? `${label}: ${t.text("no")}` : label;
    if (kind === "choice") return name.endsWith("mode") ? t.name(group, value) : `${label}: ${t.name(group, value)}`;
    if (name.endsWith("height")) return t.text("fallOf", { count: Number(value) });
    return isLevel ? `${label} ${t.level(Number(value))}` : `${label}: ${t.number(Number(value), 15)}`;
  });
}

function withDetails(name: string, details: string[]): string {
  return details.length > 0 ? `${name} (${details.join(", ")})` : name;
}

export function describeWeapon(session: FightSession, whose: Whose = ""): string {
  const name = session.t.name("item", session.value(paramOf(whose, "weapon")));
  const { enchantments, damage } = session.screen.held[whose ? 1 : 0];
  const { t } = session;
  // These two are written on the weapon, and have no parameter.
  const unbreaking = enchantments?.unbreaking;
  return withDetails(name, [
    ...settings(session, attackParams(session.screen, whose)),
    ...(unbreaking ? [`${t.name("enchantment", "unbreaking")} ${t.level(unbreaking)}`] : []),
    ...(damage ? [t.text("wornBy", { points: damage })] : []),
  ]);
}

function victimArmor(session: FightSession, inWords: SetInWords): string[] {
  const { t, screen } = session;
  if (isDressed(screen.victimPieces)) return [inWords(session, screen.victimPieces)];
  // A mount's armor is one piece, which no slot holds.
  const barding = session.field("victim-head").setAsideBy ? session.value("victim-armor") : "none";
  return barding === "none" ? [] : [t.name("material", barding)];
}

export function describeVictim(session: FightSession, inWords: SetInWords = describeSet): string {
  const { t } = session;
  const details = [
    ...victimArmor(session, inWords),
    ...settings(session, ["wolf-armor", "fed", ...paramsOf("victim-", [...BODY, "totems", "blocking"])]),
  ];
  const difficulty = session.field("difficulty");
  if (!difficulty.setAsideBy) details.push(describeValue(session, difficulty));
  return withDetails(t.name("creature", session.value("victim")), details);
}

function describeHealing(session: FightSession, whose: Whose): string[] {
  const { t } = session;
  const value = (name: string): string => session.value(paramOf(whose, name));
  const item = t.name("consumable", value("heal"));
  const rule = t.text("rule", { count: Number(value("heals")), item, hearts: Number(value("heal-below")) / 2 });
  return [
    ...(value("heal") === "none" ? [] : [rule]),
    ...settings(
      session,
      ["splash", "food", "totems"].map((name) => paramOf(whose, name)),
    ),
    ...(value("potions")
      ? [
          t.text("tookBefore", {
            items: t.list(
              value("potions")
                .split(";")
                .map((id) => t.name("consumable", id)),
            ),
          }),
        ]
      : []),
  ];
}

export function describeFighter(session: FightSession, whose: Whose, inWords: SetInWords = describeSet): string {
  const { screen } = session;
  return [
    ...(screen.question === "duel" || screen.fightsBack ? [describeWeapon(session, whose)] : []),
    inWords(session, wearerOf(session, whose).pieces),
    ...settings(session, whose ? ["rival-guard"] : ["blocking", "guard"]),
    ...describeHealing(session, whose),
    ...settings(session, paramsOf(whose, CONDITION)),
  ].join(" · ");
}

/** The first threat's name, and the parameters that the name already says. */
export function firstFoeName(session: FightSession): [name: string, said: FightParam[]] {
  const { t, screen } = session;
  const number = (name: FightParam): number => Number(session.value(name));
  if (screen.threatControls.includes("threat-damage")) {
    const name = t.name("type", session.value("threat-type"));
    return [t.text("attack.sized", { name, amount: number("threat-damage") }), ["threat-type", "threat-damage"]];
  }
  if (screen.threatControls.includes("threat-height"))
    return [t.text("attack.fall", { count: number("threat-height") }), ["threat-height"]];
  if (screen.threatControls.includes("threat-power"))
    return [t.text("attack.power", { power: number("threat-power") }), ["threat-power"]];
  return [t.name("threat", session.value("threat")), []];
}

function describeFoe(session: FightSession, { foe }: FoeRow, place: number): string {
  const { t, screen } = session;
  const timing = (["every", "from", "lasts"] as const).flatMap((key) => {
    const ticks = foe[key];
    return ticks ? t.text(`foe.${key}`, { time: seconds(session, ticks) }) : [];
  });
  const count = (foe.count ?? 1) > 1 ? `${foe.count} × ` : "";
  if (place > 0) return withDetails(count + t.name("threat", foe.threat ?? ""), timing);
  const [name, said] = firstFoeName(session);
  const details = settings(session, [
    ...screen.threatControls.filter((control) => !said.includes(control)),
    ...CUSTOM_MOB,
  ]);
  return withDetails(count + name, [...details, ...timing]);
}

export function describeFoes(session: FightSession): string {
  return session.screen.foes.map((row, place) => describeFoe(session, row, place)).join(" + ");
}

/** What is set of the world. */
export function describeWorld(session: FightSession): string[] {
  const difficulty = session.screen.question === "outlast" ? [describeValue(session, session.field("difficulty"))] : [];
  // The other views name the seed beside the run that they show.
  const seed: FightParam[] = session.value("view") === "compact" ? ["seed"] : [];
  const forced = session.field("no-regeneration").offered ? [] : [session.label("no-regeneration")];
  return [
    ...difficulty,
    ...forced,
    ...settings(session, ["swings-landing", "attacks-landing", "seconds", "no-regeneration", "uncapped", ...seed]),
  ];
}

export function questionName({ t, screen }: FightSession, question: string): string {
  return question === "outlast" && screen.fightsBack ? t.text("doIWin") : t.name("question", question);
}

export function editionName(session: FightSession): string {
  return describeValue(session, session.field("edition"));
}

/** The two sides of the question. The first is the one that a result leads with. */
export function describeSides(session: FightSession, inWords: SetInWords = describeSet): [string, string] {
  const { t } = session;
  switch (session.screen.question) {
    case "kill":
      return [
        describeVictim(session, inWords),
        [describeWeapon(session), ...settings(session, ["uncapped"])].join(" · "),
      ];
    case "outlast":
      return [describeFoes(session), [describeFighter(session, "", inWords), ...describeWorld(session)].join(" · ")];
    case "duel":
      return [
        t.text("of.you", { label: describeFighter(session, "", inWords) }),
        [t.text("of.rival", { label: describeFighter(session, "rival-", inWords) }), ...describeWorld(session)].join(
          " · ",
        ),
      ];
  }
}

export function describeFight(session: FightSession): string {
  return [...describeSides(session), editionTag(session, session.screen.basis)].join(" · ");
}

/** What would count if the edition had it, or if this question were answered in that edition. */
export function lackingFields({ fields }: FightSession): FieldOf<"fight">[] {
  return fields
    .filter(({ part, lacking }) => part === "result" && lacking.length > 0)
    .filter(({ name, setAsideBy }) => (setAsideBy ? setAsideBy === "edition" : !name.endsWith("mode")));
}

export function describeLacking(session: FightSession): string[] {
  const { t } = session;
  const isKeptDown = (name: FightParam): boolean =>
    session.field(name).linked === "true" && /weapon$/.test(session.field(name).setAsideBy ?? "");
  const things = lackingFields(session).map((field) => describeValue(session, field, field.lacking[0]));
  return [
    things.length > 0
      ? t.text("lacking", { edition: editionName(session), things: [...new Set(things)].join(" · ") })
      : "",
    ...unfitWarnings(session),
    session.screen.isCapped ? t.text("note.capped") : "",
    SHIELDS.some(isKeptDown) ? t.text("note.noGuard") : "",
  ];
}

export function assumptions(session: FightSession): string {
  const { t, screen } = session;
  const hasSpareTotems = (["totems", "rival-totems", "victim-totems"] as const)
    .map((name) => session.field(name))
    .some(({ value, setAsideBy }) => !setAsideBy && Number(value) > 1);
  return [
    t.text(screen.fightsBack ? "assumes.fightBack" : screen.question === "outlast" ? "assumes.outlast" : "assumes"),
    hasSpareTotems ? t.text("note.spareTotems") : "",
    session.value("uncapped") === "true" ? t.text("note.uncapped") : "",
    screen.basis && !screen.kill ? t.text("note.no_healing") : "",
    basisNote(session, screen.basis),
  ]
    .filter(Boolean)
    .join(" ");
}
