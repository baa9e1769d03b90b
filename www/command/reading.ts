// Reads a text as a calculator's phrases, put together as the widgets do it. One word of anyone else's makes it fail.
//
//   summary = list ": " [headline "."] remark*       Iron vs. Creeper · Hard: 16 damage taken. You die.
//   remark  = [term ": " or " · "] sentence
//   list    = terms and figures, between joiners     Iron (Protection IV) / Iron · Health: 10
//
// A placeholder in a phrase holds a list. Each step gives all the places where it could end.

import { figureEnd } from "./figures.ts";
import type { Phrase, Phrasebook } from "./phrasebook.ts";

/** Well above any text of ours. They bound the depth of the stack, and the time that a letter can take. */
const [DEEPEST_LIST, STEPS_PER_LETTER, MOST_STEPS] = [60, 100, 1_000_000];
const LEVEL = /(?:X|IX|VI{0,3}|IV|I{1,3})(?!\p{Script=Latin})|\p{Nd}{1,3}(?!\p{Nd})/uy;

export class Reading {
  readonly #lists = new Map<number, number[]>();
  #stepsLeft: number;
  #depth = 0;

  constructor(
    private readonly text: string,
    private readonly book: Phrasebook,
  ) {
    this.#stepsLeft = Math.min(text.length * STEPS_PER_LETTER, MOST_STEPS);
  }

  /** Whether it is the result in a sentence. */
  isSummary(): boolean {
    // Every setting has several parts, which an editor's "Creeper: 16." has not.
    const firstJoin = this.text.indexOf(" · ");
    const settings = firstJoin < 0 ? [] : this.#list(0).filter((end) => end > firstJoin);
    const starts = this.#after(settings, ": ");
    const ends = [...starts.flatMap((start) => this.#headline(start)), ...this.#remarks(starts)];
    return this.#reachesEnd(ends, (end) => [...this.#remarks(this.#after([end], " ")), ...this.#aside(end)]);
  }

  /** Whether it is a table's caption or cell, which has lists and sentences in any order. */
  isTableText(): boolean {
    const parts = (start: number): number[] => [...this.#list(start), ...this.#sentence(start)];
    return this.#reachesEnd(parts(0), (end) => [
      ...this.#after([end], ".", ")"),
      ...this.#after([end], " · ", ": ").flatMap(parts),
      ...this.#after([end], ": ").flatMap((start) => this.#headline(start)),
      ...this.#after([end], " ").flatMap((start) => this.#sentence(start)),
      ...this.#aside(end),
    ]);
  }

  #reachesEnd(first: number[], next: (end: number) => number[]): boolean {
    return this.#closure(first, next).includes(this.text.length);
  }

  #closure(first: number[], next: (end: number) => number[]): number[] {
    const ends = new Set(first);
    for (const end of ends) {
      if (this.#stepsLeft <= 0) return [];
      for (const further of next(end)) ends.add(further);
    }
    return [...ends];
  }

  #after(places: number[], ...options: string[]): number[] {
    this.#stepsLeft -= places.length;
    return places.flatMap((place) =>
      options.filter((words) => this.text.startsWith(words, place)).map((words) => place + words.length),
    );
  }

  #phrase([first = "", ...others]: Phrase, start: number): number[] {
    if (!this.text.startsWith(first, start)) return [];
    let ends = [start + first.length];
    for (const words of others) ends = this.#after([...new Set(ends.flatMap((end) => this.#list(end)))], words);
    return ends;
  }

  #sentence(start: number): number[] {
    return this.book.sentences.flatMap((phrase) => this.#phrase(phrase, start));
  }

  #level(start: number): number[] {
    LEVEL.lastIndex = start;
    return LEVEL.test(this.text) ? [LEVEL.lastIndex] : [];
  }

  #number(start: number): number[] {
    const end = figureEnd(this.text, start);
    return [...(end === undefined ? [] : [end]), ...this.#level(start)];
  }

  #termsAt(place: number): Phrase[] {
    return this.book.terms.get(this.text.charAt(place)) ?? [];
  }

  /** One that starts with words of its own. */
  #term(start: number): number[] {
    return this.#termsAt(start).flatMap((phrase) => (phrase[0] ? this.#phrase(phrase, start) : []));
  }

  /** The rest of a term that starts with a placeholder, such as "{count} hearts". */
  #restOfTerm(end: number): number[] {
    return this.#termsAt(end).flatMap((phrase) => (phrase[0] ? [] : this.#phrase(phrase.slice(1), end)));
  }

  #item(start: number): number[] {
    return [...this.#number(start), ...this.#term(start)];
  }

  #list(start: number): number[] {
    const known = this.#lists.get(start);
    this.#stepsLeft = this.#depth > DEEPEST_LIST ? 0 : this.#stepsLeft - (known?.length ?? 0);
    if (this.#stepsLeft <= 0) return [];
    if (known) return known;
    this.#depth++;
    const ends = this.#closure(this.#item(start), (end) => [
      ...this.#after([end], ...this.book.joiners).flatMap((next) => this.#item(next)),
      // A space alone joins nothing but a level to its name, or minutes to hours.
      ...this.#after([end], " ").flatMap((next) => this.#level(next)),
      ...this.#after([end], ")", "…", "×"),
      ...this.#after(this.#after([end], " / "), "…"),
      ...this.#restOfTerm(end),
    ]);
    this.#depth--;
    this.#lists.set(start, ends);
    return ends;
  }

  /** The figure and what it is of, such as "7,805 blocks on average." */
  #headline(start: number): number[] {
    const ends = this.#closure(this.#item(start), (end) => [
      ...this.#after([end], " ").flatMap((next) => [
        ...this.#term(next),
        ...this.#level(next),
        ...this.#sentence(next),
      ]),
      ...this.#after([end], ", ").flatMap((next) => this.#term(next)),
      ...this.#restOfTerm(end),
    ]);
    return this.#after(ends, ".");
  }

  #remarks(starts: number[]): number[] {
    const labelled = this.#after(
      starts.flatMap((start) => this.#term(start)),
      ": ",
      " · ",
    );
    return [...starts, ...labelled].flatMap((start) => this.#sentence(start));
  }

  /** A label with its figure, after a sentence: "Without the mod: 1,561", or the same in brackets. */
  #aside(end: number): number[] {
    const labelled = (start: number): number[] =>
      this.#closure(
        this.#after(this.#term(start), " ", ": ").flatMap((next) => this.#number(next)),
        (figure) => [...this.#restOfTerm(figure), ...this.#after([figure], " ").flatMap((next) => this.#number(next))],
      );
    return [
      ...this.#after([end], " ").flatMap(labelled),
      ...this.#after(this.#after([end], " (").flatMap(labelled), ")"),
    ];
  }
}
