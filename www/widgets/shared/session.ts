import type { Part, Tool, UnknownName } from "../../generated/types.ts";
import type { Params } from "../../loader/attributes.ts";
import type { SiteChoice } from "../../loader/site.ts";
import type { Pause } from "../../loader/turns.ts";
import type { Key, Translator } from "../../locales/translator.ts";
import type { Kept, Lazy } from "./kept.ts";
import { pageAddress, writeQuery } from "./links.ts";
import type { Change, FieldOf, Model, Param, ScreenOf } from "./model.ts";

export interface LanguageChoice {
  language: string;
  /** Whether it was asked for, and so belongs in links. */
  linked: boolean;
  chooseLanguage(language: string): void;
}

/** What a session needs of the page that it is on. */
export interface Surroundings {
  languages: LanguageChoice;
  site: SiteChoice;
  /** Whether this is an Armorlab site's own page. */
  onSite: boolean;
  /** Where such a page puts buttons of its own. */
  pageButtons?: unknown;
  /** The given names that are no fault if no parameter has them. */
  tolerated: string[];
  pause: Pause;
  isConnected(): boolean;
  redraw(): void;
  changed(): void;
  /** The state is the same, and its answer has come. */
  answered(): void;
  /** Reports whether an element of the drawing is on screen, now and whenever that changes. */
  watchSight(id: string, report: (isInSight: boolean) => void): void;
  retryLater(retry: () => void): void;
  addStyles(text: string): void;
}

/**
 * One widget's state: its parameters as text, and what the crate made of them. Every change to them goes through the
 * crate's `edit`. It knows nothing of the DOM.
 */
export class Session<T extends Tool> {
  screen!: ScreenOf<T>;
  /** Ids of the open sections that the current drawing leaves as they are. */
  postponed: string[] = [];
  #params!: Params;
  /** Text that the reader is typing, or typed wrong. It is shown as typed, and an error in it withholds results. */
  readonly #drafts = new Map<Param<T>, string>();
  #byName = new Map<string, FieldOf<T>>();
  readonly #computed = new Map<unknown, unknown>();
  readonly #states = new Map<Kept<object>, object>();

  constructor(
    readonly model: Model<T>,
    public t: Translator,
    params: Params,
    public around: Surroundings,
  ) {
    this.#read(params);
  }

  get fields(): FieldOf<T>[] {
    return this.screen.reading.fields as FieldOf<T>[];
  }

  field(name: Param<T>): FieldOf<T> {
    const field = this.#byName.get(name);
    if (!field) throw new Error(`No parameter is named ${name}`);
    return field;
  }

  value(name: Param<T>): string {
    return this.field(name).value;
  }

  /** The parameters that feed one part alone. */
  namesIn(part: Part): Param<T>[] {
    return this.fields.filter((field) => field.part === part).map(({ name }) => name);
  }

  label(name: Param<T>): string {
    return this.model.label?.(this.t, this.screen, name) ?? this.t.text(`field.${name}` as Key);
  }

  draft(name: Param<T>): string | undefined {
    return this.#drafts.get(name);
  }

  get refused(): FieldOf<T>[] {
    return this.fields.filter((field) => field.error);
  }

  get unknown(): UnknownName[] {
    return this.screen.reading.unknown.filter(({ error }) => !this.around.tolerated.includes(error.field));
  }

  /** What was typed wrong among the values that a part's answers depend on. */
  blockers(part: Part = "result"): FieldOf<T>[] {
    return this.refused.filter(
      (field) => this.#drafts.has(field.name) && !field.setAsideBy && (field.part === "result" || field.part === part),
    );
  }

  /** Whether there is no figure to show: something is typed wrong, or what is asked about cannot be had. */
  get isBlocked(): boolean {
    return this.blockers().length > 0 || this.screen.reading.missing !== null;
  }

  /**
   * Whether the view is a figure for a sentence, or a table over parameters. So is one that was meant to be, since a
   * typing mistake must not put a whole calculator, or another table, in its place.
   */
  get isForArticle(): boolean {
    const { value, text, error } = this.field("view");
    const words = this.unknown.flatMap((unknown) => [value, unknown.error.field, unknown.text]);
    // No other view has those letters.
    const isMeant = error ? /in|li/i.test(text) : words.some((word) => /\b(inline|table|chart)$/i.test(word));
    return isMeant || !this.field("show").setAsideBy;
  }

  /** The state as links hold it. Refused text and unknown names stay, so that they are not lost. */
  get linkParams(): Params {
    const entries = this.fields.map(({ name, error, text, linked }) => [name, error ? text : linked]);
    const unknown = this.unknown.map(({ error, text }) => [error.field, text]);
    return Object.fromEntries([...entries.filter(([, text]) => text !== null), ...unknown]);
  }

  /** The parameters as they were written. */
  get given(): Params {
    const { linked, language } = this.around.languages;
    // By its language, the crate knows a snippet that may hold leftovers.
    return { ...this.#params, ...(linked && { lang: language }) };
  }

  get query(): string {
    const { linked, language } = this.around.languages;
    return writeQuery({ ...this.linkParams, ...(linked && { lang: language }) });
  }

  /** The address of one of the site's pages, with this state, to pass on. */
  link(page: string, extra: Params = {}): string | undefined {
    const site = this.around.site.address;
    if (site === undefined) return undefined;
    const params = { ...extra, ...this.linkParams };
    for (const name of this.model.personal ?? []) delete params[name];
    return pageAddress(site, this.t.language, page, params);
  }

  /** Runs one of the wasm file's screens, at most once for each state. */
  ask<V>(screen: (params: Params, language: object) => V): V {
    if (!this.#computed.has(screen)) this.#computed.set(screen, screen(this.#params, this.t));
    return this.#computed.get(screen) as V;
  }

  kept<V extends object>(key: Kept<V>): Readonly<V> {
    return (this.#states.get(key) as V | undefined) ?? key.initial;
  }

  /** Applies the reader's choice with a control that cannot be wrong. */
  set(...changes: Change<T>[]): void {
    for (const [name] of changes) this.#drafts.delete(name);
    // From the link, so that an edit does the same after a reload.
    this.#edit(this.linkParams, Object.fromEntries(changes), true);
    this.around.changed();
  }

  type(name: Param<T>, text: string, along: Change<T>[] = []): void {
    this.#edit(this.linkParams, { ...Object.fromEntries(along), [name]: text }, true);
    this.#drafts.set(name, text);
    this.around.changed();
  }

  /** Ends the typing in a field, which then shows what was understood. */
  settle(name: Param<T>): void {
    if (!this.field(name).error) this.#drafts.delete(name);
  }

  /** Applies the attributes that the page changed. The reader's other edits stay. */
  assign(changes: Params): void {
    for (const name of this.#drafts.keys()) if (name in changes) this.#drafts.delete(name);
    this.#edit(this.#params, changes, false);
  }

  /** Replaces the whole state, unless it is the same already. */
  open(params: Params): void {
    const [held, query] = [this.#params, this.query];
    this.#read(params);
    if (this.query === query) this.#read(held);
    else this.#drafts.clear();
  }

  translate(t: Translator): void {
    // Typed text was read by the old language's rules.
    const params = this.linkParams;
    for (const name of this.#drafts.keys()) this.settle(name);
    this.t = t;
    this.#read(params);
  }

  /** Changes kept state, and draws again. */
  keep<V extends object>(key: Kept<V>, changes: Partial<V>): void {
    this.#states.set(key, { ...this.kept(key), ...changes });
    this.around.redraw();
  }

  /** Some code, once it has arrived. */
  loaded<M>(code: Lazy<M>): M | undefined {
    return this.kept(code).module;
  }

  /** If this call starts the fetch, `whenOver` hears how each attempt ends. */
  load<M extends object>(code: Lazy<M>, whenOver?: () => void): void {
    if (this.loaded(code) || this.kept(code).status) return;
    this.keep(code, { status: "loading" });
    const attempt = (): void =>
      void code.load().then(
        (loaded) => {
          if ("styles" in loaded) this.around.addStyles(String(loaded.styles));
          this.keep(code, { module: loaded, status: undefined });
          whenOver?.();
        },
        () => {
          this.keep(code, { status: "failed" });
          this.around.retryLater(attempt);
          whenOver?.();
        },
      );
    attempt();
  }

  #edit(params: Params, changes: object, byReader: boolean): void {
    this.#read(Object.fromEntries(this.model.edit(params, changes, byReader, this.t)));
    for (const name of this.#drafts.keys()) this.settle(name);
  }

  #read(params: Params): void {
    this.#params = params;
    this.screen = this.model.overview(this.given, this.t);
    this.#byName = new Map(this.fields.map((field) => [field.name, field]));
    this.#computed.clear();
  }
}
