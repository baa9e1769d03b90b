// The controls of the views for articles: which figure, and over which parameters.

import { html, nothing, type TemplateResult } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { MOST_SERIES } from "../../generated/limits.ts";
import type { View } from "../../generated/types.ts";
import type { Translator } from "../../locales/translator.ts";
import { labelled, type Option, select, targetOf } from "../../widgets/shared/fields.ts";
import type { AxisOffer, Offers } from "./offers.ts";
import { type Figures, givenFigures } from "./state.ts";
import { readValues, type TypedValues } from "./typed-values.ts";

export interface FigureChoices {
  t: Translator;
  view: View;
  figures: Figures;
  offers: Offers;
  /** The figures that the calculator's state has. */
  shows: string[];
  choose(changes: Partial<Figures>): void;
}

/** A longer list of choices starts folded. */
const MOST_IN_SIGHT = 12;

type Side = "rows" | "columns";

/** What was last typed in each list of numbers. It stays in the field for as long as the axis is the one that it gave. */
const drafts: Partial<Record<Side, TypedValues & { text: string; axis: string }>> = {};

/** Those that the view reads. A figure that the state no longer has waits until it does. */
export function figureParams({ view, figures, shows }: FigureChoices): Record<string, string> {
  const show = shows.includes(figures.show) ? figures.show : (shows[0] ?? "");
  if (view === "inline") return givenFigures({ show });
  return view === "chart" || (view === "table" && figures.rows) ? givenFigures({ ...figures, show }) : {};
}

function halves(axis: string): [name: string, values: string] {
  const [name = "", ...values] = axis.split(":");
  return [name, values.join(":")];
}

function axisText(name: string, values = ""): string {
  return values ? `${name}:${values}` : name;
}

function sideLabel({ t, view }: FigureChoices, side: Side): string {
  return view === "chart" ? t.text(`builder.chart.${side}`, { max: MOST_SERIES }) : t.text(`field.${side}`);
}

function choiceBoxes({ t, figures, choose }: FigureChoices, side: Side, { name, choices }: AxisOffer): TemplateResult {
  const listed = halves(figures[side])[1].split(";");
  const toggle = (id: string, isWanted: boolean): void => {
    const kept = choices
      .map(([choice]) => choice)
      .filter((choice) => (choice === id ? isWanted : listed.includes(choice)));
    choose({ [side]: axisText(name, kept.join(";")) });
  };
  const box = ([id, label]: Option): TemplateResult =>
    html`<label><input type="checkbox" name=${side} value=${id} .checked=${live(listed.includes(id))}
      @change=${(event: Event) => toggle(id, targetOf(event).checked)} />${label}</label>`;
  return html`<details ?open=${choices.length <= MOST_IN_SIGHT}><summary>${t.text("builder.someChoices")}</summary>
    <fieldset aria-label=${t.text(`field.${side}`)}>${choices.map(box)}</fieldset></details>`;
}

/** How a list was read, unless it has only whole numbers and ranges between semicolons. */
function readingOf(t: Translator, { text, values, isDoubtful }: TypedValues & { text: string }): string {
  if (!isDoubtful && /^(\s*\d+(\.\.\d+)?\s*(;|$))*$/.test(text.trim())) return "";
  const shown = values.map((value) => (value.includes("..") ? value : t.editable(value)));
  const reading = t.text("readAs", { value: shown.join("; ") });
  return isDoubtful ? `${reading} ${t.text("builder.doubtfulValues")}` : reading;
}

function numberList({ t, figures, choose }: FigureChoices, side: Side, offer: AxisOffer): TemplateResult {
  const { name, numbers, isWhole = false } = offer;
  const id = `${side}-values`;
  const draft = drafts[side]?.axis === figures[side] ? drafts[side] : undefined;
  const type = (event: Event): void => {
    const text = targetOf(event).value;
    const typed = readValues(text, { decimalComma: t.decimalComma, isWhole });
    const axis = axisText(name, typed.values.join(";"));
    drafts[side] = { ...typed, text, axis };
    choose({ [side]: axis });
  };
  const input = html`<input id=${id} type="text" autocomplete="off" aria-describedby="${id}-hint"
    .value=${live(draft?.text ?? halves(figures[side])[1])} placeholder=${numbers ? nothing : t.text("builder.everyLevel")} @input=${type} />`;
  const reading = draft?.values.length ? readingOf(t, draft) : "";
  const hint = html`<p class="hint ${draft?.isDoubtful ? "doubt" : ""}" id="${id}-hint" aria-live="polite">${reading || t.text("builder.valuesHint")}</p>`;
  return labelled(id, { label: t.text("builder.values") }, input, hint);
}

/** The values that an axis starts from. None stands for all. */
function firstValues(offer: AxisOffer | undefined, view: View, side: Side): string | undefined {
  if (side === "rows" || !offer) return offer?.numbers;
  const ids = offer.choices.map(([id]) => id);
  const fitting = view === "chart" && ids.length > MOST_SERIES ? ids.slice(0, MOST_SERIES).join(";") : undefined;
  return offer.few ?? offer.numbers ?? fitting;
}

function axisControls(choices: FigureChoices, side: Side): TemplateResult {
  const { t, view, figures, offers, choose } = choices;
  const [name] = halves(figures[side]);
  const [taken] = side === "columns" ? halves(figures.rows) : [];
  const find = (wanted: string): AxisOffer | undefined => offers.axes.find((offer) => offer.name === wanted);
  const options = (isUsual: boolean): Option[] =>
    offers.axes
      .filter((offer) => offer.isUsual === isUsual && offer.name !== taken)
      .map((offer) => [offer.name, offer.label]);
  const entries = [
    ["", t.text(view === "chart" && side === "rows" ? "builder.usualAxis" : `builder.no.${side}`)] as Option,
    ...(name && !find(name) ? [[name, name] as Option] : []),
    ...options(true),
    { label: t.text("builder.others"), options: options(false) },
  ];
  const pick = (wanted: string): void =>
    choose({
      ...(wanted && halves(figures.columns)[0] === wanted && { columns: "" }),
      [side]: axisText(wanted, firstValues(find(wanted), view, side)),
    });
  const axis = find(name);
  const values = axis && (axis.numbers === undefined ? axis.choices.length > 0 && choiceBoxes : numberList);
  return html`<div class="axis">${labelled(side, { label: sideLabel(choices, side) }, select(side, name, entries, pick))}
    ${values ? values(choices, side, axis) : nothing}</div>`;
}

export function figureControls(choices: FigureChoices): unknown {
  const { t, view, figures, offers, shows, choose } = choices;
  const { show } = figureParams(choices);
  const options = shows.map((id): Option => [id, offers.shows[id] ?? id]);
  const figure = labelled(
    "show",
    { label: t.text("field.show") },
    select("show", show ?? "", options, (chosen) => choose({ show: chosen })),
  );
  const axes = html`<div class="axes">${axisControls(choices, "rows")}${figures.rows || view === "chart" ? axisControls(choices, "columns") : nothing}</div>`;
  return [view === "table" || view === "chart" ? axes : nothing, show ? figure : nothing];
}
