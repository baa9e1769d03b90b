import { html, render } from "lit-html";
import type { Tool } from "../../generated/types.ts";
import { adoptStyles } from "../../loader/adopt-styles.ts";
import type { Given, Params } from "../../loader/attributes.ts";
import { onNextChance } from "../../loader/retry.ts";
import type { SiteChoice } from "../../loader/site.ts";
import type { Pause } from "../../loader/turns.ts";
import { type Messages, Translator } from "../../locales/translator.ts";
import type { ArticleView, Calculator } from "./calculator.ts";
import { keepingFocus } from "./focus.ts";
import { keepTypingFromHost } from "./keys.ts";
import { Pacer } from "./pacing.ts";
import { SPELLING_CODE } from "./problems.ts";
import { openLinkedSections } from "./section.ts";
import { type LanguageChoice, Session, type Surroundings } from "./session.ts";
import { shell } from "./shell.ts";
import { summaryOf, widgetState } from "./widget-state.ts";

/** How long the reader must pause before the result is announced. */
const ANNOUNCE_AFTER_MS = 800;

/** All that the loader found and fetched for an element. */
export interface Setup extends Given {
  wasm: Promise<WebAssembly.Module>;
  messages: Messages;
  languages: LanguageChoice;
  site: SiteChoice;
  pause: Pause;
}

export interface Widget {
  show(setup: Setup): Promise<void>;
}

export type Start = (root: ShadowRoot) => Widget;

const translators = new WeakMap<Messages, Translator>();

/** Widgets share one, with its number formats, which are slow to make. */
function translatorOf(language: string, messages: Messages): Translator {
  const translator = translators.get(messages) ?? new Translator(language, messages);
  translators.set(messages, translator);
  return translator;
}

/** Makes a calculator's entry point. Its widgets share one wasm instance. */
export function starter<T extends Tool>(calculator: Calculator<T>): Start {
  let instance: Promise<unknown> | undefined;
  const instantiate = (module: WebAssembly.Module): Promise<unknown> => {
    instance ??= calculator.model.startWasm({ module_or_path: module }).catch((error: unknown) => {
      instance = undefined;
      throw error;
    });
    return instance;
  };
  return (root) => new LiveWidget(calculator, root, instantiate);
}

class LiveWidget<T extends Tool> implements Widget {
  #session: Session<T> | undefined;
  #article: ArticleView | undefined;
  #attributes: Params = {};
  /** Drawn in before it is put on the page. */
  readonly #holder = document.createElement("div");
  #latest: Setup | undefined;
  #isReacting = false;
  #lastEmitted = "";
  #isByAttributes = true;
  /** The last call of `show`. Starting up takes several tasks, and the next call waits for them. */
  #showing: Promise<unknown> = Promise.resolve();
  readonly #pacer: Pacer;
  #announcement: ReturnType<typeof setTimeout> | undefined;

  constructor(
    private readonly calculator: Calculator<T>,
    private readonly root: ShadowRoot,
    private readonly instantiate: (module: WebAssembly.Module) => Promise<unknown>,
  ) {
    this.#pacer = new Pacer(root, (postponed) => this.#render(postponed));
    keepTypingFromHost(root);
  }

  async show(setup: Setup): Promise<void> {
    const { wasm, messages, languages, site, tolerated, pause } = setup;
    this.#latest = setup;
    // Made while the wasm file is still on its way.
    const t = translatorOf(languages.language, messages);
    const around: Surroundings = {
      languages,
      site,
      tolerated,
      pause,
      onSite: "on-site" in setup.params,
      pageButtons: "on-site" in setup.params ? html`<slot name="kits"></slot>` : undefined,
      isConnected: () => this.root.isConnected,
      redraw: () => this.#draw(),
      changed: () => this.#changed(false),
      answered: () => this.#changed(),
      watchSight: (id, report) => this.#watchSight(id, report),
      retryLater: (retry) => onNextChance(this.root, retry),
      addStyles: (text) => adoptStyles(this.root, text),
    };
    await this.instantiate(await wasm);
    const next = (): unknown => {
      if (!this.#session) return this.#begin(setup, t, around);
      // A fetch that was given up on may still arrive.
      return setup === this.#latest && this.#follow(this.#session, setup, t, around);
    };
    this.#showing = this.#showing.then(next, next);
    await this.#showing;
  }

  async #begin(setup: Setup, t: Translator, around: Surroundings): Promise<void> {
    const { pause } = around;
    await pause();
    const session = new Session(this.calculator.model, t, setup.params, around);
    openLinkedSections(session, this.calculator.sections);
    if (!(await this.#prepareArticle(session, setup))) return;
    const essential = !this.#article && this.calculator.essential?.(session);
    if (essential) {
      await new Promise<void>((over) => session.load(essential, () => (this.#session ? this.#changed() : over())));
      // The session keeps the answer, which so takes a task apart from its first drawing.
      this.calculator.summary(session);
    }
    await pause();
    this.#session = session;
    this.#attributes = setup.params;
    this.#draw();
    await pause();
    for (const old of [...this.root.children]) if (old.localName !== "link") old.remove();
    this.root.append(this.#holder);
    this.#emit("armorlab-ready", session, true);
  }

  /** Takes in a change of the element's attributes or language. */
  async #follow(session: Session<T>, setup: Setup, t: Translator, around: Surroundings): Promise<void> {
    const [previous, { params }] = [this.#attributes, setup];
    this.#attributes = params;
    session.around = around;
    if (session.t.language !== t.language) session.translate(t);
    const names = Object.keys({ ...previous, ...params }).filter((name) => previous[name] !== params[name]);
    if (names.includes("query")) session.open(params);
    else if (names.length > 0) session.assign(Object.fromEntries(names.map((name) => [name, params[name] ?? ""])));
    if (!(await this.#prepareArticle(session, setup))) return;
    if (session.query + session.t.language === this.#lastEmitted) this.#draw();
    else this.#changed(names.length > 0 || session.isForArticle);
  }

  /** Works out a view for articles, if that is the view. Tells whether the attributes still stand after it. */
  async #prepareArticle(session: Session<T>, setup: Setup): Promise<boolean> {
    let article: ArticleView | undefined;
    if (session.isForArticle) {
      article = await (await this.calculator.article()).viewOf(session, () => setup === this.#latest, this.root);
      if (!article) return false;
    }
    this.#article?.remove(this.root);
    this.#article = article;
    return true;
  }

  #watchSight(id: string, report: (isInSight: boolean) => void): void {
    const observer = new IntersectionObserver((entries) => report(entries.at(-1)?.isIntersecting ?? false));
    // After the drawing that is about to be made.
    queueMicrotask(() => observer.observe(this.#holder.querySelector(`#${id}`) ?? this.#holder));
  }

  #draw(): void {
    const session = this.#session;
    // What a reaction keeps is drawn when it is over.
    if (!session || this.#isReacting) return;
    if (this.#article || session.isForArticle) {
      this.#article?.draw(this.root, this.#holder);
      return;
    }
    this.#isReacting = true;
    try {
      const essential = this.calculator.essential?.(session);
      if (essential) session.load(essential, () => this.#changed());
      if (session.unknown.length > 0) session.load(SPELLING_CODE);
      this.calculator.react?.(session);
    } finally {
      this.#isReacting = false;
    }
    this.#pacer.draw();
  }

  #render(postponed: string[]): void {
    const session = this.#session;
    if (!session || session.isForArticle) return;
    session.postponed = postponed;
    keepingFocus(this.root, () => render(shell(this.calculator, session), this.#holder));
  }

  /** An answer that comes late is credited to whoever gave its state. */
  #changed(byAttributes = this.#isByAttributes): void {
    const session = this.#session;
    if (!session) return;
    this.#draw();
    this.#emit("armorlab-change", session, byAttributes);
    clearTimeout(this.#announcement);
    this.#announcement = setTimeout(() => {
      const status = this.root.querySelector(".announcer");
      const text = summaryOf(this.calculator, session);
      if (status && status.textContent !== text) status.textContent = text;
    }, ANNOUNCE_AFTER_MS);
  }

  #emit(type: string, session: Session<T>, byAttributes: boolean): void {
    this.#lastEmitted = session.query + session.t.language;
    this.#isByAttributes = byAttributes;
    const detail = widgetState(this.calculator, session, this.#article, byAttributes);
    this.root.host.dispatchEvent(new CustomEvent(type, { detail, bubbles: true, composed: true }));
  }
}
