// The tables that stand for a whole fight.

import { played, victims } from "../../../generated/fight.js";
import type { Course, Event, KillTime } from "../../../generated/types.ts";
import type { Translator } from "../../../locales/translator.ts";
import { goTo } from "../../shared/section.ts";
import type { TableColumn, TableModel } from "../../shared/table-model.ts";
import { damageText, hitsText } from "../answer.ts";
import { assumptions, describeFight, describeVictim, describeWeapon, editionName } from "../describe.ts";
import type { FightSession } from "../types.ts";
import { forecastOf, runName } from "./forecast.ts";
import { mobName } from "./mobs.ts";

export function killColumns({ t }: FightSession): TableColumn[] {
  return (["column.damage", "column.hits", "column.seconds"] as const).map((key) => ({ label: t.text(key) }));
}

export function killCells({ screen }: FightSession, t: Translator, time: KillTime): string[] {
  const cells = [damageText(t, time), time.hitsMin === null ? t.text("never") : hitsText(t, time)];
  return [...cells, time.ticks === null ? "–" : t.number(time.ticks / screen.second)];
}

/** A row's name, with the weapons that it takes if one is not enough. */
export function killRowName(t: Translator, name: string, { breakage }: KillTime): string {
  return breakage
    ? `${name} · ${t.text("weaponsNeeded", { weapons: (breakage.isMean ? "≈ " : "") + t.number(breakage.weapons) })}`
    : name;
}

export function killSetting(session: FightSession, ...sides: string[]): string {
  return [...sides, editionName(session), session.t.text("lowestRolls"), assumptions(session)].join(" · ");
}

export function victimsTable(session: FightSession): TableModel {
  const { t } = session;
  const { compare } = new Intl.Collator(t.language);
  const name = (kind: string): string => t.name("creature", kind);
  const isDressed = !session.field("victim-protection").setAsideBy || session.value("victim-resistance") !== "0";
  const dressed = isDressed ? [t.text("dressedAs", { victim: describeVictim(session) })] : [];
  const open = (kind: string) => (event: globalThis.Event) => {
    session.set(["victim", kind]);
    goTo(event, ".calculator");
  };
  return {
    id: "victims",
    caption: t.text("victims.caption"),
    setting: killSetting(session, describeWeapon(session), ...dressed),
    long: true,
    columns: [{ label: session.label("victim") }, { label: t.text("field.health") }, ...killColumns(session)],
    rows: (language) =>
      session
        .ask(victims)
        .toSorted((one, other) => compare(name(one.kind), name(other.kind)))
        .map(({ kind, time }) => ({
          cells: [
            killRowName(t, kind === session.value("victim") ? describeVictim(session) : name(kind), time),
            language.number(time.health),
            ...killCells(session, language, time),
          ],
          current: kind === session.value("victim"),
          ...(session.value("view") === "full" && { open: open(kind) }),
        })),
  };
}

const SUBJECTS: Partial<Record<Event["kind"], string>> = {
  attacked: "threat",
  stunned: "threat",
  hurt: "cause",
  affected: "effect",
  used: "consumable",
  broke: "slot",
};

export function eventText(t: Translator, { kind, subject, amount }: Event): string {
  // A hit that is no listed threat goes by its damage type.
  const group = kind === "hurt" && !t.names.cause?.[subject] ? "type" : SUBJECTS[kind];
  return t.text(`event.${kind}`, { name: group ? t.name(group, subject) : "", amount, level: t.level(amount) });
}

/** Where both sides are hurt, it says to whom it happens. */
export function eventLine(t: Translator, event: Event, { rival, mobs }: Course): string {
  const label = eventText(t, event);
  if (mobs && event.mob !== undefined) return t.text("of.mob", { name: mobName(t, mobs, event.mob), label });
  return rival || mobs ? t.text(`of.${event.side}`, { label }) : label;
}

/** A log that stands alone leads with the odds, where other runs end otherwise. */
function logLead(session: FightSession): string[] {
  const { t } = session;
  const outlook = forecastOf(session)?.outlook;
  if (session.value("view") !== "table" || !outlook?.done || !outlook.isOpen) return [];
  return [
    `${t.name("show", outlook.verdict || session.screen.fightsBack ? "chance_to_win" : "chance_to_last")}: ${t.percent(outlook.chance)}`,
  ];
}

export function logTable(session: FightSession, course: Course): TableModel {
  const { events, eventsLeftOut } = course;
  const { t, screen } = session;
  const round = course.rival ? t.name("side", session.value("first")) : t.text("log");
  const title = [...logLead(session), round, ...runName(session)].join(" · ");
  return {
    id: "log",
    caption: title + (eventsLeftOut > 0 ? ` ${t.text("log.cut", { count: eventsLeftOut })}` : ""),
    setting: `${describeFight(session)} · ${assumptions(session)}`,
    long: events.length > 12,
    columns: [
      { label: t.text("column.seconds") },
      { label: t.text("log.what"), words: true },
      { label: t.text("field.health") },
    ],
    rows: (language) =>
      events.map((event) => ({
        isBad: event.kind === "died" && event.mob === undefined,
        cells: [
          language.fixed(event.tick / screen.second, 2),
          eventLine(language, event, course),
          language.apart(event.health, 0),
        ],
      })),
  };
}

export function shownCourse(session: FightSession): Course | undefined {
  const { course, rounds } = session.ask(played);
  return course ?? (session.value("first") === "you" ? rounds?.youFirst : rounds?.rivalFirst);
}

/** Every victim for a kill, and else the log. */
export function mainTable(session: FightSession): TableModel {
  const course = shownCourse(session);
  return course ? logTable(session, course) : victimsTable(session);
}
