// What is wrong with an editor's parameters. No figure is shown beside it, since a reader would take it for the answer.

import { html, render, type TemplateResult } from "lit-html";
import type { Axis, Problem, Sheet, Tool } from "../../generated/types.ts";
import { adoptStyles, dropStyles } from "../../loader/adopt-styles.ts";
import type { ArticleView } from "../shared/calculator.ts";
import type { Param } from "../shared/model.ts";
import { describeMissing, describeProblem, describeRefusal, isFinePoint, siteRefusal } from "../shared/problems.ts";
import type { Session } from "../shared/session.ts";
import { describeUnknown, nearestName, writtenAs } from "../shared/spelling.ts";
import styles from "./inline.css";
import { reasonText } from "./words.ts";

const LONGEST_QUOTE = 80;
/** A sentence has no room for a hundred ids. */
const MOST_CHOICES = 24;

/** That an anvil gives nothing is an answer and no fault. */
const ANSWERS = ["obstacle", "no_result"];

export interface Fault {
  /** The parameter as the editor wrote it. */
  quote: string;
  cause: string;
}

function fault(written: string, cause: string): Fault {
  return { quote: written.slice(0, LONGEST_QUOTE), cause };
}

function shortened(problem: Problem): Problem {
  const { choices } = problem;
  return { ...problem, choices: choices.length > MOST_CHOICES ? [...choices.slice(0, MOST_CHOICES), "…"] : choices };
}

export function givenFaults<T extends Tool>(session: Session<T>): Fault[] {
  const site = siteRefusal(session);
  return [
    ...session.unknown.map((unknown) => fault(writtenAs(unknown), describeUnknown(session, unknown))),
    ...session.refused.map((field) => {
      const cause = describeRefusal(session, { ...field, error: field.error && shortened(field.error) });
      return fault(`${field.name}=${field.text}`, cause);
    }),
    ...(site ? [fault(...site)] : []),
  ];
}

export function axisFault<T extends Tool>(session: Session<T>, problem: Problem): Fault {
  const { t } = session;
  const { code, field, limit } = problem;
  const [written = ""] = session.field(field as Param<T>).text.split(":");
  const meant = code === "unknown_field" ? session.field(nearestName(session, written) as Param<T>) : undefined;
  if (meant?.canBeAxis) return fault(quoted(session, field), t.text("unknownName", { name: meant.name }));
  const axes = session.fields
    .filter((candidate) => candidate.canBeAxis && !isFinePoint(candidate.name))
    .map(({ name }) => name);
  const cause =
    t.optional(code === "too_much_work" && !limit ? "axis.heavy" : `axis.${code}`, { max: limit?.max ?? 0 }) ??
    describeProblem(t, code === "unknown_field" ? { ...problem, choices: axes } : shortened(problem));
  return fault(quoted(session, field), cause);
}

/** The parameter as it was written, or the axis that gives its values. */
function quoted<T extends Tool>(session: Session<T>, name: string, axes: Axis[] = []): string {
  const place = axes.findIndex(({ field }) => field.name === name);
  const field = session.field((["rows", "columns"][place] ?? name) as Param<T>);
  return `${field.name}=${field.text || (field.lacking[0] ?? field.value)}`;
}

export function missingFault<T extends Tool>(session: Session<T>): Fault | undefined {
  const { missing } = session.screen.reading;
  if (!missing) return undefined;
  const choice = missing.instead.at(-1)?.join("=");
  const wayOut = choice ? ` ${session.t.text("instead", { choice })}.` : "";
  return fault(
    `${quoted(session, missing.name)}, ${quoted(session, missing.cause)}`,
    describeMissing(session) + wayOut,
  );
}

/** Why a sheet has no figure at all. */
export function emptyFault<T extends Tool>(session: Session<T>, { axes, cells }: Sheet): Fault | undefined {
  const { lacks, reason } = cells[0] ?? {};
  if (cells.some((cell) => cell.figure || ANSWERS.includes(cell.reason?.group ?? ""))) return undefined;
  if (lacks === session.screen.reading.missing?.name) return missingFault(session);
  // The edition is the usual cause.
  const edition = lacks !== "edition" && session.linkParams.edition ? `, ${quoted(session, "edition")}` : "";
  return fault(
    quoted(session, lacks ?? "show", axes) + edition,
    reason ? reasonText(session.t, reason) : session.t.text("lacks"),
  );
}

export function faultView<T extends Tool>({ t }: Session<T>, faults: Fault[]): ArticleView {
  const line = ({ quote, cause }: Fault, place: number): TemplateResult =>
    html`${place > 0 ? " " : ""}[<code dir="ltr">${quote}</code>: ${cause}]`;
  const summary = faults.map(({ quote, cause }) => `${quote}: ${cause}`).join("\n");
  return {
    isValid: false,
    summary,
    cautions: [],
    table: { id: "faults", caption: summary, columns: [{ label: "" }], rows: () => [] },
    draw: (root, holder) => {
      adoptStyles(root, styles);
      render(
        html`<span class="fault" role="alert" lang=${t.language} dir=${t.direction}>${faults.map(line)}</span>`,
        holder,
      );
    },
    remove: (root) => dropStyles(root, styles),
  };
}
