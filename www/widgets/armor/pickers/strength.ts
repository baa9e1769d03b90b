import type { Note, Survival } from "../../../generated/types.ts";
import type { Translator } from "../../../locales/translator.ts";
import { span } from "../verdict.ts";

const MARKS: Partial<Record<Note, string>> = { approximate: "≈", maximum: "≤", minimum: "≥" };

export function strengthMark({ notes }: Survival): string {
  return notes.map((note) => MARKS[note] ?? "").join("");
}

/** An attack's strength after difficulty, marked where it is a range, a bound or approximate. */
export function strength(t: Translator, survival: Survival): string {
  return `${strengthMark(survival)} ${span(t.number(survival.incomingMin), t.number(survival.worst.incoming))}`.trim();
}
