// Every phrase that a calculator can write in one language.

import { messages } from "armorlab:parts";
import type { Tool } from "../generated/types.ts";
import type { Messages } from "../locales/translator.ts";
import { evened } from "./figures.ts";
import retired from "./retired-texts.json";

/** The words around a text's placeholders. A name has one part. */
export type Phrase = string[];

export interface Phrasebook {
  /** Names, labels and all else that is no sentence, by the first letter of their words. */
  terms: Map<string, Phrase[]>;
  /** With their full stops. */
  sentences: Phrase[];
  /** What stands between the items of a list. */
  joiners: string[];
}

/** What fallbacks that are already written may hold, and www/locales no longer does: by language, then by key. */
const RETIRED: Record<string, Record<string, string[]>> = retired;
const JOINERS = [" · ", ", ", ": ", "; ", " / ", " + ", " × ", " ± ", " ("];
/** Enough to meet every plural form. */
const COUNTS = [0, 1, 2, 3, 5, 11, 21];
const SENTENCE_END = /[.!?。！？؟][”»」"]?$/;

/** The words that `Intl` adds to a time of flight. */
function durations(language: string): string[] {
  return ["hour", "minute", "second"].flatMap((unit) => {
    const format = new Intl.NumberFormat(language, { style: "unit", unit });
    return COUNTS.map((count) => format.format(count).replace(/\p{Nd}+/u, "{count}"));
  });
}

function listJoiners(language: string): string[] {
  const format = new Intl.ListFormat(language, { style: "narrow" });
  // Spanish changes its "y" before an "i".
  const parts = [
    ["a", "b"],
    ["a", "i"],
    ["a", "b", "c"],
  ].flatMap((items) => format.formatToParts(items));
  return parts.filter(({ type }) => type === "literal").map(({ value }) => evened(value));
}

async function textsOf(tool: Tool, language: string): Promise<Pick<Messages, "text" | "names">> {
  return (await messages[tool][language]?.())?.default ?? { text: {}, names: {} };
}

function formsOf(entry: string | string[] | Record<string, string> = []): string[] {
  return typeof entry === "string" ? [entry] : Object.values(entry);
}

function phraseOf(pattern: string): Phrase {
  return evened(pattern).split(/\{\w+\}/);
}

async function load(tool: Tool, language: string): Promise<Phrasebook> {
  const [{ text, names }, english] = [await textsOf(tool, language), (await textsOf(tool, "en")).text];
  const terms = new Set([...durations(language), "Java {edition}"]);
  const sentences = new Set<string>();
  // A variant such as es-MX has the texts of its base language too.
  const former = [...new Set([language, language.replace(/-.*/, "")])].flatMap((tag) =>
    Object.entries(RETIRED[tag] ?? {}),
  );
  for (const [key, entry] of [...Object.entries(text), ...former])
    for (const form of formsOf(entry)) {
      // Thai has no full stop, and a point may end an abbreviation, so the English text decides.
      const [model = form] = formsOf(RETIRED.en?.[key] ?? english[key]);
      (SENTENCE_END.test(model) ? sentences : terms).add(form);
      // The armor calculator adds a verdict's full stop itself.
      if (key.startsWith("verdict.")) sentences.add(`${form}.`);
    }
  for (const [group, named] of Object.entries(names))
    if (group !== "typed") for (const name of Object.values(named)) terms.add(name.split("|")[0] ?? "");
  const byLetter = new Map<string, Phrase[]>();
  for (const phrase of [...terms].map(phraseOf)) {
    const letter = (phrase[0] || phrase[1] || "").charAt(0);
    if (letter) byLetter.set(letter, [...(byLetter.get(letter) ?? []), phrase]);
  }
  const joiners = [...new Set([...JOINERS, ...listJoiners(language)])];
  return { terms: byLetter, sentences: [...sentences].map(phraseOf), joiners };
}

const loaded = new Map<string, Promise<Phrasebook>>();

export function phrasebookOf(tool: Tool, language: string): Promise<Phrasebook> {
  const key = `${tool} ${language}`;
  const book = loaded.get(key) ?? load(tool, language);
  loaded.set(key, book);
  return book;
}
