import { html, nothing, type TemplateResult } from "lit-html";
import { chart } from "../../../charts/chart.ts";
import { comparison } from "../../../generated/armor.js";
import type { Defender, Piece, Slot } from "../../../generated/types.ts";
import { textField } from "../../shared/fields.ts";
import { unlessBlocked } from "../../shared/problems.ts";
import { table } from "../../shared/table.ts";
import type { TableModel } from "../../shared/table-model.ts";
import { describeAttack } from "../describe.ts";
import { describeSet, SLOTS } from "../pieces.ts";
import type { ArmorSession } from "../types.ts";
import { damageRange, hitsRange, lethalDamage, verdict } from "../verdict.ts";
import { pieceEditor, removeButton, writePieces } from "./piece-editor.ts";

interface Loadout {
  /** The number in its parameters. 1 is the gear of the first screen. */
  number: number;
  name: string;
  defender: Defender;
}

/** The numbers of the loadouts that can be added. */
function otherNumbers(session: ArmorSession): number[] {
  return session.screen.reading.fields.flatMap(({ name }) =>
    name.startsWith("loadout-") ? Number(name.slice(8)) : [],
  );
}

function usualName({ t }: ArmorSession, number: number): string {
  return number === 1 ? t.text("compare.yours") : t.text("compare.loadout", { number });
}

function loadouts(session: ArmorSession): Loadout[] {
  const numbers = [1, ...otherNumbers(session).filter((number) => session.value(`loadout-${number}`))];
  return numbers.map((number, place) => ({
    number,
    name: session.screen.input.names[place] || usualName(session, number),
    defender: session.screen.input.loadouts.defenders?.[place] ?? {},
  }));
}

function editor(session: ArmorSession, { number, name, defender }: Loadout): TemplateResult {
  const { t } = session;
  const param = `loadout-${number}`;
  const change = (slot: Slot, piece: Piece): void =>
    session.set({ [param]: writePieces(SLOTS.map((own) => (own === slot ? piece : defender[own]))) });
  const pieces = (): TemplateResult[] =>
    SLOTS.map((slot) =>
      pieceEditor(
        session,
        { id: `${param}-${slot}`, owner: `${name}: ${session.label(slot)}`, slot },
        defender[slot],
        (piece) => change(slot, piece),
      ),
    );
  const remove = removeButton(t.text("remove", { name }), () =>
    session.set({ [param]: undefined, [`name-${number}`]: undefined }),
  );
  const usual = usualName(session, number);
  return html`<div class="box">
    <div class="entry">${textField(session, `name-${number}`, { label: usual, placeholder: t.text("compare.name") })}${number > 2 ? remove : nothing}</div>
    ${number === 1 ? html`<p>${describeSet(session, defender)}</p><p class="hint">${t.text("compare.editAbove")}</p>` : html`<div class="pieces">${pieces()}</div>`}
  </div>`;
}

function outcome(session: ArmorSession, all: Loadout[]): TemplateResult {
  const { t } = session;
  const { results, best, dealt, taken, crossings } = session.ask("comparison", comparison);
  const nameOf = (place: number): string => all[place]?.name ?? "";
  const model: TableModel = {
    id: "loadouts",
    caption: t.text("compare.caption", { attack: describeAttack(session) }),
    columns: [
      { label: t.text("compare.column") },
      { label: t.text("taken") },
      { label: t.text("hitsColumn") },
      { label: t.text("outcomeColumn"), words: true },
    ],
    rows: (own) =>
      results.map((result, place) => ({
        current: best.includes(place),
        cells: [
          nameOf(place) + (best.includes(place) ? " ★" : ""),
          damageRange(own, result, lethalDamage(session)),
          hitsRange(own, result),
          verdict(session, own, result),
        ],
      })),
  };
  const sentences = crossings.map(({ dealt: at, betterBelow, betterAbove }) =>
    t.text("compare.crossing", { dealt: t.number(at, 1), below: nameOf(betterBelow), above: nameOf(betterAbove) }),
  );
  return html`${table(session, model)}
    ${chart(session, {
      id: "comparison",
      title: t.text("compare.chart", { type: t.name("type", session.screen.survival.type) }),
      x: {
        label: t.text(session.screen.survival.scalesWithDifficulty ? "dealtBeforeDifficulty" : "dealt"),
        format: (value, own) => own.number(value),
      },
      y: {
        label: t.text(results.some(({ worst }) => worst.outcomes.length > 1) ? "takenMean" : "taken"),
        format: (value, own) => own.number(value),
      },
      xs: [...dealt],
      lines: taken.map((values, place) => ({ label: nameOf(place), values })),
      marks: crossings.map((crossing) => ({
        x: crossing.dealt,
        y: crossing.taken,
        label: t.number(crossing.dealt, 1),
      })),
    })}
    ${(sentences.length > 0 ? sentences : [t.text("compare.noCrossing")]).map((sentence) => html`<p>${sentence}</p>`)}`;
}

export function compare(session: ArmorSession): TemplateResult {
  const all = loadouts(session);
  const free = otherNumbers(session).find((number) => !session.value(`loadout-${number}`));
  const add = (): void =>
    session.set({ [`loadout-${free}`]: writePieces(SLOTS.map((slot) => all[0]?.defender[slot])) });
  return html`<div class="stack pair">
    <div class="stack">${all.map((loadout) => editor(session, loadout))}
      ${free ? html`<div class="buttons"><button type="button" @click=${add}>${session.t.text("compare.add")}</button></div>` : nothing}
    </div>
    <div class="stack pinned">${unlessBlocked(session, () => outcome(session, all))}</div>
  </div>`;
}
