import type { Field } from "../../generated/types.ts";
import type { Params } from "../../loader/attributes.ts";
import type { Translator } from "../../locales/translator.ts";
import type { Calculator, Screen } from "./calculator.ts";
import { pageAddress, writeQuery } from "./links.ts";

/** New texts for some parameters. `undefined` unsets one. */
export type Patch = Record<string, string | undefined>;

export function unset(names: string[]): Patch {
  return Object.fromEntries(names.map((name) => [name, undefined]));
}

export interface LanguageChoice {
  language: string;
  languages: string[];
  /** Whether it was asked for, and so belongs in links. */
  linked: boolean;
  chooseLanguage(language: string): void;
}

/** What a session needs of the page that it is on. */
export interface Surroundings {
  languages: LanguageChoice;
  /** The address of an Armorlab site, for links to the full page. */
  site: string | undefined;
  /** Whether this is that site's own page. */
  onSite: boolean;
  isConnected(): boolean;
  redraw(): void;
  changed(): void;
}

/** One widget's state: its parameters as text, and what the crate made of them. It knows nothing of the DOM. */
export class Session<S extends Screen = Screen> {
  screen!: S;
  /** Parameters whose text the reader typed. It is shown as typed, and an error in it withholds the result. */
  readonly typed = new Set<string>();
  /** Parameters whose error was shown beside a field in the current drawing. */
  readonly reported = new Set<string>();
  /** Ids of the open sections that the current drawing leaves as they are. */
  postponed: string[] = [];
  private fields = new Map<string, Field>();
  private readonly computed = new Map<string, unknown>();
  private readonly kept = new Map<string, unknown>();

  constructor(
    readonly calculator: Calculator<S>,
    public t: Translator,
    public params: Params,
    public around: Surroundings,
  ) {
    this.read();
  }

  field(name: string): Field {
    const field = this.fields.get(name);
    if (!field) throw new Error(`No parameter is named ${name}`);
    return field;
  }

  has(name: string): boolean {
    return this.fields.has(name);
  }

  value(name: string): string {
    return this.field(name).value;
  }

  label(name: string): string {
    return this.t.optional(`field.${name}`) ?? this.calculator.label?.(this, name) ?? name;
  }

  get refused(): Field[] {
    return this.screen.reading.fields.filter((field) => field.error);
  }

  get isBlocked(): boolean {
    return this.refused.some(({ name }) => this.typed.has(name));
  }

  /** The state as links hold it. Refused text stays, so that it is not lost. */
  get linkParams(): Params {
    const kept = this.screen.reading.fields.filter((field) => field.given || field.error);
    return Object.fromEntries(kept.map(({ name, error, value }) => [name, error ? (this.params[name] ?? "") : value]));
  }

  get query(): string {
    const { linked, language } = this.around.languages;
    return writeQuery({ ...this.linkParams, ...(linked && { lang: language }) });
  }

  /** The address of one of the site's pages, with this state. */
  link(page: string, extra: Params = {}): string | undefined {
    const { site } = this.around;
    if (site === undefined) return undefined;
    return pageAddress(site, this.t.language, page, { ...extra, ...this.linkParams });
  }

  /** Applies a choice made with a control that cannot be wrong. */
  set(patch: Patch): void {
    this.apply(patch);
    this.around.changed();
  }

  apply(patch: Patch, byTyping = false): void {
    const implied = Object.entries(patch).map(([name, text]) => this.calculator.implied?.(this, name, text));
    for (const [name, text] of Object.entries<string | undefined>(Object.assign({}, ...implied, patch))) {
      if (byTyping && name in patch) this.typed.add(name);
      else this.typed.delete(name);
      if (text === undefined) delete this.params[name];
      else this.params[name] = text;
    }
    this.read();
  }

  type(name: string, text: string): void {
    this.apply({ [name]: text }, true);
    this.around.changed();
  }

  translate(t: Translator): void {
    // Typed text was read by the old language's rules.
    this.params = this.linkParams;
    for (const name of this.typed) if (!this.field(name).error) this.typed.delete(name);
    this.t = t;
    this.read();
  }

  /** Runs one of the wasm file's screens, at most once for each state. */
  ask<T>(key: string, screen: (params: Params, language: object) => T): T {
    if (!this.computed.has(key)) this.computed.set(key, screen(this.params, this.t));
    return this.computed.get(key) as T;
  }

  /** State that is not in the link, such as which sections are open. */
  keep<T extends object>(key: string, initial: () => T): T {
    if (!this.kept.has(key)) this.kept.set(key, initial());
    return this.kept.get(key) as T;
  }

  /** Changes kept state, and draws again. */
  change<T extends object>(state: T, changes: Partial<T>): void {
    Object.assign(state, changes);
    this.around.redraw();
  }

  private read(): void {
    this.screen = this.calculator.overview(this.params, this.t);
    this.fields = new Map(this.screen.reading.fields.map((field) => [field.name, field]));
    this.computed.clear();
    // The worked example becomes the reader's own state, so that the first edit changes one thing only.
    for (const { name, given, value } of this.fields.values()) {
      if (given && !this.typed.has(name) && !this.params[name]?.trim()) this.params[name] = value;
    }
  }
}
