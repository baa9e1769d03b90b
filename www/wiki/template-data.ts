// What VisualEditor shows of a template's parameters, from the parser's own record of them.

import { CALCULATOR_PAGES } from "armorlab:calculator-pages";
import type { Field, Tool } from "../generated/types.ts";
import type { Param } from "../widgets/shared/model.ts";
import type { Session } from "../widgets/shared/session.ts";

/** Parameters that the template or the loader reads, and not the calculator. */
export const FRAME_PARAMS = ["lang", "site", "fallback"] as const;
/** VisualEditor adds these to a new call by itself. */
const SUGGESTED = ["view", "show"];
const SUGGESTED_INPUTS = 3;
/** A description with more is hard to read, and the editor lists them anyway. */
const MOST_CHOICES = 16;

/** What a parameter takes, in a sentence. */
export function accepted({ t }: Session<Tool>, { name, kind, limit, choices }: Field, most = Infinity): string {
  const listed = (ids: string[]): string =>
    t.text("allowed.choices", { choices: [...ids.slice(0, most), ...(ids.length > most ? ["…"] : [])].join(", ") });
  const meaning = t.optional(`kit.about.${name}`);
  if (kind === "text") return meaning ?? t.text(name.startsWith("name-") ? "kit.text" : "kit.list");
  const range = limit && t.text("allowed.range", { min: t.number(limit.min, 4), max: limit.max });
  const values = kind === "number" ? range : listed(kind === "flag" ? ["true", "false"] : choices);
  return [meaning, values].filter(Boolean).join(" ");
}

/** `sessions` are one calculator in each language. */
export function templateData(sessions: Session<Tool>[], fields: Field[], tool: Tool): string {
  const inEach = (text: (session: Session<Tool>) => string): Record<string, string> =>
    Object.fromEntries(sessions.map((session) => [session.t.language.toLowerCase(), text(session)]));
  const suggested: string[] = [...SUGGESTED, ...CALCULATOR_PAGES[tool].offeredInputs.slice(0, SUGGESTED_INPUTS)];
  const ofTheCalculator = fields.map((field) => {
    const { name, kind, choices } = field;
    const label = (session: Session<Tool>): string => session.label(name as Param<Tool>);
    return [
      name,
      {
        label: inEach(label),
        description: inEach((session) => `${label(session)}. ${accepted(session, field, MOST_CHOICES)}`),
        type: { number: "number", flag: "boolean", choice: "line", text: "line" }[kind],
        ...(kind === "choice" && { suggestedvalues: choices }),
        ...(field.default && { default: field.default }),
        ...(suggested.includes(name) && { suggested: true }),
      },
    ];
  });
  const frame = FRAME_PARAMS.map((name) => [
    name,
    {
      label: inEach(({ t }) => t.text(`kit.label.${name}`)),
      description: inEach(({ t }) => t.text(`kit.about.${name}`)),
      type: name === "fallback" ? "content" : "line",
    },
  ]);
  const description = inEach(({ t }) => t.text(`kit.tool.${tool}`));
  return JSON.stringify(
    { description, format: "inline", params: Object.fromEntries([...ofTheCalculator, ...frame]) },
    null,
    1,
  );
}
