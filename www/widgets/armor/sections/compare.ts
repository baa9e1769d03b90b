import { html, nothing, type TemplateResult } from "lit-html";
import { chart } from "../../../charts/chart.ts";
import { compare as compareScreen } from "../../../generated/armor.js";
import type { ComparedSet, Comparison, Piece, Slot } from "../../../generated/types.ts";
import { OTHER_SETS, SLOTS } from "../../gear/names.ts";
import { describeSet } from "../../gear/pieces.ts";
import { singleClick, textField } from "../../shared/fields.ts";
import { note, unlessBlocked } from "../../shared/problems.ts";
import { table } from "../../shared/table.ts";
import type { TableModel } from "../../shared/table-model.ts";
import { describeSettings } from "../../shared/words.ts";
import { describeAttack, describeEffects, describeGear, describeWorld, editionName } from "../describe.ts";
import type { ArmorSession } from "../types.ts";
import { damageText, verdictText } from "../verdict.ts";
import { damageCell, hitsCell, rangeColumn, rankingRule } from "./columns.ts";
import { pieceEditor, removeButton, writePieces } from "./piece-editor.ts";

/** The set's number, unless it is the player's own gear. */
function otherNumber({ number }: ComparedSet): (typeof OTHER_SETS)[number] | undefined {
  return OTHER_SETS.find((other) => other === number);
}

function usualName(session: ArmorSession, set: ComparedSet): string {
  const number = otherNumber(set);
  return number ? session.label(`loadout-${number}`) : session.t.text("compare.yours");
}

function nameOf(session: ArmorSession, set: ComparedSet): string {
  return set.name || usualName(session, set);
}

function gearOf(session: ArmorSession, set: ComparedSet): string {
  return otherNumber(set) ? describeSet(session, set.pieces) : describeGear(session);
}

function editor(session: ArmorSession, set: ComparedSet): TemplateResult {
  const { t } = session;
  const [number, name] = [otherNumber(set), nameOf(session, set)];
  const nameField = textField(session, `name-${number ?? 1}`, {
    label: usualName(session, set),
    placeholder: t.text("compare.name"),
  });
  const box = (remove: unknown, body: unknown): TemplateResult =>
    html`<div class="box"><div class="entry">${nameField}${remove}</div>${body}</div>`;
  if (!number)
    return box(nothing, html`<p>${gearOf(session, set)}</p><p class="hint">${t.text("compare.editAbove")}</p>`);

  const param = `loadout-${number}` as const;
  const remove = removeButton(t.text("remove", { name }), () => session.set([param, "off"]));
  if (!set.counts)
    return box(
      remove,
      html`<p>${gearOf(session, set)}</p>${note(t.text("compare.lacking", { edition: editionName(session) }))}`,
    );
  const pieces = SLOTS.map((slot) => set.pieces[slot]);
  const change = (slot: Slot, piece: Piece): void =>
    session.set([param, writePieces(pieces.with(SLOTS.indexOf(slot), piece))]);
  const row = (slot: Slot): TemplateResult =>
    pieceEditor(
      session,
      { id: `${param}-${slot}`, owner: `${name}: ${session.label(slot)}`, slot },
      pieces[SLOTS.indexOf(slot)],
      (piece) => change(slot, piece),
    );
  return box(remove, html`<div class="pieces">${SLOTS.map(row)}</div>`);
}

function isRolled({ results }: Comparison): boolean {
  return results.some(({ worst }) => worst.outcomes.length > 1 && !worst.estimate);
}

function resultTable(session: ArmorSession, sets: ComparedSet[], comparison: Comparison): TableModel {
  const { t } = session;
  const { results, best, scores } = comparison;
  const showsMean = isRolled(comparison);
  const setting = [describeAttack(session), ...describeEffects(session), editionName(session)].join(" · ");
  return {
    id: "loadouts",
    cards: true,
    caption: t.text(showsMean ? "compare.captionMean" : "compare.caption") + rankingRule(session),
    setting: t.text("compare.against", { attack: setting }),
    columns: [
      { label: t.text("compare.column") },
      rangeColumn(t, "taken"),
      ...(showsMean ? [{ label: t.text("takenMean") }] : []),
      rangeColumn(t, "hitsColumn"),
      { label: t.text("outcomeColumn"), words: true },
      { label: t.text("compare.gear"), words: true },
    ],
    rows: (language) =>
      sets.flatMap((set, place) => {
        const [result, isBest] = [results[place], best.includes(place)];
        if (!result) return [];
        const cells = [
          nameOf(session, set) + (isBest && sets.length > 1 ? " ★" : ""),
          damageCell(language, result),
          ...(showsMean ? [damageText(language, scores[place] ?? 0, result)] : []),
          hitsCell(language, result),
          verdictText(language, result, session.screen.health),
          gearOf(session, set),
        ];
        return { current: isBest, isBad: !result.survives, cells };
      }),
  };
}

function curves(session: ArmorSession, sets: ComparedSet[], comparison: Comparison): TemplateResult {
  const { t } = session;
  const { type, scalesWithDifficulty, worst } = session.screen.survival;
  const { dealt, taken, crossings } = comparison;
  const names = sets.map((set) => nameOf(session, set));
  const setting = [
    ...sets.map((set, place) => `${names[place]}: ${gearOf(session, set)}`),
    ...describeEffects(session),
    ...describeSettings(session, ["breach"]),
    scalesWithDifficulty ? describeWorld(session) : editionName(session),
    ...(worst.estimate ? [t.text("takenAtMost")] : []),
  ];
  const sentences = crossings.map(({ dealt: at, betterBelow, betterAbove }) =>
    t.text("compare.crossing", {
      dealt: t.number(at, 1),
      below: names[betterBelow] ?? "",
      above: names[betterAbove] ?? "",
    }),
  );
  if (sentences.length === 0 && sets.length > 1) sentences.push(t.text("compare.noCrossing"));
  return html`${chart(session, {
    id: "comparison",
    title: t.text("compare.chart", { type: t.name("type", type) }),
    setting: setting.join(" · "),
    x: {
      label: t.text(scalesWithDifficulty ? "dealtBeforeDifficulty" : "dealt"),
      format: (value, language) => language.number(value),
    },
    y: {
      label: t.text(worst.estimate ? "takenAtMost" : isRolled(comparison) ? "takenMean" : "taken"),
      format: (value, language) => language.number(value, worst.estimate ? 1 : 2),
    },
    xs: [...dealt],
    lines: taken.map((values, place) => ({ label: names[place] ?? "", values })),
    marks: crossings.map((crossing) => ({ x: crossing.dealt, y: crossing.taken, label: t.number(crossing.dealt, 1) })),
  })}${sentences.map((sentence) => html`<p>${sentence}</p>`)}`;
}

export function compare(session: ArmorSession): TemplateResult {
  const { sets, comparison } = session.ask(compareScreen);
  const compared = sets.filter(({ counts }) => counts);
  const free = OTHER_SETS.find((number) => sets.every((set) => set.number !== number));
  const add = (number: (typeof OTHER_SETS)[number]): TemplateResult => {
    const copyOwn = (): void =>
      session.set([`loadout-${number}`, writePieces(SLOTS.map((slot) => session.screen.pieces[slot]))]);
    return html`<div class="buttons"><button type="button" @click=${singleClick(copyOwn)}>${session.t.text("compare.add")}</button></div>`;
  };
  const outcome = (): TemplateResult =>
    html`${table(session, resultTable(session, compared, comparison))}${curves(session, compared, comparison)}`;
  return html`<div class="stack pair">
    <div class="stack pinned">${unlessBlocked(session, outcome, "compare")}</div>
    <div class="stack">${sets.map((set) => editor(session, set))}${free ? add(free) : nothing}</div>
  </div>`;
}
