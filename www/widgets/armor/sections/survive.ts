import { html, nothing, type TemplateResult } from "lit-html";
import { sign } from "../../../art/drawing.ts";
import { SIGNS } from "../../../art/signs.ts";
import { threats, thresholds } from "../../../generated/armor.js";
import type { ArmorParam, ThreatRow, Thresholds } from "../../../generated/types.ts";
import type { Kept } from "../../shared/kept.ts";
import { unlessBlocked } from "../../shared/problems.ts";
import { goTo, stats } from "../../shared/section.ts";
import { table } from "../../shared/table.ts";
import type { TableColumn, TableModel } from "../../shared/table-model.ts";
import { describeValue } from "../../shared/words.ts";
import { describePlayer, describeWorld, totemNote } from "../describe.ts";
import { strength, strengthMark } from "../pickers/strength.ts";
import type { ArmorSession } from "../types.ts";
import { isMinimum, verdictText } from "../verdict.ts";
import { damageCell, hitsCell, rangeColumn } from "./columns.ts";

const ORDER: Kept<{ column: number; descending: boolean }> = { initial: { column: 2, descending: true } };

function blastDistance({ t }: ArmorSession, blocks: number | null): string {
  if (blocks === null) return t.text("edge.unknown");
  return blocks === 0 ? t.text("edge.pointBlank") : t.text("blocks", { count: blocks });
}

function edges(session: ArmorSession, found: Thresholds): TemplateResult {
  const { t } = session;
  const { highestFall, largestHit, closestBlast, lavaSeconds } = found;
  const { type, scalesWithDifficulty } = session.screen.survival;
  const difficulty = describeValue(session, session.field("difficulty"));
  const unlessZero = (name: ArmorParam, value: number): string | false =>
    value > 0 && describeValue(session, session.field(name), String(value));
  const detail = (...parts: (string | false)[]): string => parts.filter(Boolean).join(" · ");
  const any = t.text("edge.any");
  const lava: [string, string, string] = [
    t.text("edge.lava"),
    lavaSeconds === null ? t.text("edge.forever") : t.text("edge.seconds", { seconds: lavaSeconds }),
    t.text("edge.lavaDetail"),
  ];
  const crash: [string, string] = [
    t.name("show", "fastest_crash"),
    found.fastestCrash === null ? any : t.number(found.fastestCrash),
  ];
  return stats([
    [
      t.text("edge.fall"),
      highestFall === null ? any : t.text("blocks", { count: highestFall }),
      detail(
        t.name("surface", found.fallSurface),
        unlessZero("jump-boost", found.fallJumpBoost),
        found.fallByTicks && t.text("edge.walkingOff"),
      ),
    ],
    [
      t.text("edge.hit"),
      largestHit === null ? any : t.number(largestHit),
      detail(
        t.name("type", type),
        unlessZero("breach", found.hitBreach),
        scalesWithDifficulty && t.text("edge.beforeDifficulty", { difficulty }),
      ),
    ],
    [
      t.text("edge.blast"),
      blastDistance(session, closestBlast),
      detail(
        t.text("edge.power", { power: found.blastPower }),
        found.blastExposure < 1 && describeValue(session, session.field("cover")),
        difficulty,
      ),
    ],
    ...(found.lavaKnown ? [lava] : []),
    ...(found.crashKnown ? [crash] : []),
  ]);
}

function threatTable(session: ArmorSession): TableModel {
  const { t } = session;
  const order = session.kept(ORDER);
  const figure =
    (of: (row: ThreatRow) => number) =>
    (one: ThreatRow, other: ThreatRow): number =>
      of(one) - of(other);
  const sortable: [TableColumn, (one: ThreatRow, other: ThreatRow) => number][] = [
    [
      { label: session.label("threat") },
      (one, other) => t.name("threat", one.threat).localeCompare(t.name("threat", other.threat), t.language),
    ],
    [
      rangeColumn(t, "step.hit", t.text("column.mark", { label: t.text("step.hit") })),
      figure(({ survival }) => survival.worst.incoming),
    ],
    [rangeColumn(t, "taken"), figure(({ survival }) => survival.worst.damage)],
    [rangeColumn(t, "hitsColumn"), figure(({ survival }) => survival.hitsToDie ?? Number.MAX_SAFE_INTEGER)],
  ];
  const compare = sortable[order.column]?.[1] ?? (() => 0);
  const { rows, details } = session.ask(threats);
  const opener =
    (threat: string) =>
    (event: Event): void => {
      session.set(...details.map((name) => [name, ""] as const), ["threat", threat]);
      goTo(event, ".calculator");
    };
  const sorted = rows.toSorted((one, other) => (order.descending ? compare(other, one) : compare(one, other)));
  const columns = sortable.map(([heading], column): TableColumn => {
    const isCurrent = column === order.column;
    const choose = (): void => session.keep(ORDER, { column, descending: isCurrent ? !order.descending : column > 0 });
    return {
      ...heading,
      sort: { direction: isCurrent ? (order.descending ? "descending" : "ascending") : undefined, choose },
    };
  });
  const chosen = session.screen.source === "threat" ? session.value("threat") : undefined;
  return {
    id: "threats",
    caption: t.text("threats.caption"),
    setting: `${describePlayer(session)} · ${describeWorld(session)}`,
    long: true,
    cards: true,
    columns: [...columns, { label: t.text("outcomeColumn"), words: true }],
    rows: (language) =>
      sorted.map(({ threat, survival }) => ({
        current: threat === chosen,
        isBad: !survival.survives,
        icon: survival.survives ? undefined : sign(SIGNS.death),
        open: opener(threat),
        cells: [
          language.name("threat", threat),
          {
            text: strength(language, survival),
            split: [
              language.number(survival.incomingMin),
              isMinimum(survival) ? "" : language.number(survival.worst.incoming),
              strengthMark(survival),
            ],
          },
          damageCell(language, survival),
          hitsCell(language, survival),
          verdictText(language, survival, session.screen.health) +
            (survival.notes.includes("aftermath_unknown") ? ` (${language.text("hitAlone")})` : ""),
        ],
      })),
  };
}

export function survive(session: ArmorSession): unknown {
  const found = session.ask(thresholds);
  return unlessBlocked(
    session,
    () =>
      html`${edges(session, found)}${totemNote(session) ? html`<p class="hint">${totemNote(session)}</p>` : nothing}${table(session, threatTable(session))}<p class="hint">${session.t.text("threats.key")}</p>`,
  );
}
