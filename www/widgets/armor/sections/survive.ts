import { html, type TemplateResult } from "lit-html";
import { threats, thresholds } from "../../../generated/armor.js";
import type { ThreatRow } from "../../../generated/types.ts";
import { unlessBlocked } from "../../shared/problems.ts";
import { stats } from "../../shared/section.ts";
import { table } from "../../shared/table.ts";
import type { TableColumn, TableModel } from "../../shared/table-model.ts";
import type { ArmorSession } from "../types.ts";
import { damageRange, hitsRange, lethalDamage, verdict } from "../verdict.ts";
import { strength } from "./threat-picker.ts";

function edges(session: ArmorSession): TemplateResult {
  const { t } = session;
  const { highestFall, largestHit, closestBlast, blastPower, lavaSeconds, lavaKnown } = session.ask(
    "thresholds",
    thresholds,
  );
  const any = t.text("edge.any");
  const lava: [string, string, string] = [
    t.text("edge.lava"),
    lavaSeconds === null ? t.text("edge.forever") : t.text("edge.seconds", { seconds: lavaSeconds }),
    t.text("edge.lavaDetail"),
  ];
  return stats([
    [
      t.text("edge.fall"),
      highestFall === null ? any : t.text("blocks", { count: highestFall }),
      t.name("surface", session.value("surface")),
    ],
    [
      t.text("edge.hit"),
      largestHit === null ? any : t.number(largestHit),
      t.name("type", session.screen.survival.type),
    ],
    [
      t.text("edge.blast"),
      closestBlast === 0 ? t.text("edge.pointBlank") : t.text("blocks", { count: closestBlast }),
      t.text("edge.power", { power: blastPower }),
    ],
    ...(lavaKnown ? [lava] : []),
  ]);
}

function threatTable(session: ArmorSession): TableModel {
  const { t } = session;
  const order = session.keep("threat-order", () => ({ column: 2, descending: true }));
  const figure =
    (of: (row: ThreatRow) => number) =>
    (one: ThreatRow, other: ThreatRow): number =>
      of(one) - of(other);
  const sortable: [string, (one: ThreatRow, other: ThreatRow) => number][] = [
    [
      session.label("threat"),
      (one, other) => t.name("threat", one.threat).localeCompare(t.name("threat", other.threat), t.language),
    ],
    [t.text("step.hit"), figure(({ survival }) => survival.worst.incoming)],
    [t.text("taken"), figure(({ survival }) => survival.worst.damage)],
    [t.text("hitsColumn"), figure(({ survival }) => survival.hitsToDie ?? Number.MAX_SAFE_INTEGER)],
  ];
  const compare = sortable[order.column]?.[1] ?? (() => 0);
  const sorted = session
    .ask("threats", threats)
    .toSorted((one, other) => (order.descending ? compare(other, one) : compare(one, other)));
  const columns = sortable.map(([label], column): TableColumn => {
    const isCurrent = column === order.column;
    const choose = (): void =>
      session.change(order, { column, descending: isCurrent ? !order.descending : column > 0 });
    return {
      label,
      sort: { direction: isCurrent ? (order.descending ? "descending" : "ascending") : undefined, choose },
    };
  });
  return {
    id: "threats",
    caption: t.text("threats.caption", { difficulty: t.name("difficulty", session.value("difficulty")) }),
    long: true,
    columns: [...columns, { label: t.text("outcomeColumn"), words: true }],
    rows: (own) =>
      sorted.map(({ threat, survival }) => ({
        current: threat === session.value("threat"),
        cells: [
          own.name("threat", threat),
          strength(own, survival),
          damageRange(own, survival, lethalDamage(session)),
          hitsRange(own, survival),
          verdict(session, own, survival),
        ],
      })),
  };
}

export function survive(session: ArmorSession): unknown {
  return unlessBlocked(
    session,
    () =>
      html`${edges(session)}${table(session, threatTable(session))}<p class="hint">${session.t.text("threats.key")}</p>`,
  );
}
