import { render } from "lit-html";
import type { WidgetState } from "../../events.d.ts";
import type { Tool } from "../../generated/types.ts";
import { adoptStyles } from "../../loader/adopt-styles.ts";
import type { Params } from "../../loader/attributes.ts";
import { onNextChance } from "../../loader/retry.ts";
import type { SiteChoice } from "../../loader/site.ts";
import { type Messages, Translator } from "../../locales/translator.ts";
import type { Calculator } from "./calculator.ts";
import { keepingFocus } from "./focus.ts";
import { keepTypingFromHost } from "./keys.ts";
import { Pacer } from "./pacing.ts";
import { openLinkedSections } from "./section.ts";
import { type LanguageChoice, Session, type Surroundings } from "./session.ts";
import { shell } from "./shell.ts";
import { plainTable } from "./table-model.ts";

/** How long the reader must pause before the result is announced. */
const ANNOUNCE_AFTER_MS = 800;

/** All that the loader found and fetched for an element. */
export interface Setup {
  wasm: Promise<WebAssembly.Module>;
  params: Params;
  messages: Messages;
  languages: LanguageChoice;
  site: SiteChoice;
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

/** Lets the page paint and answer input, so that starting up is several short tasks and not one long one. */
function pause(): Promise<unknown> {
  const { port1, port2 } = new MessageChannel();
  port2.postMessage(0);
  return new Promise((resume) => {
    port1.onmessage = resume;
  });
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
  private session: Session<T> | undefined;
  private attributes: Params = {};
  /** Drawn in before it is put on the page. */
  private readonly holder = document.createElement("div");
  private latest: Setup | undefined;
  private isReacting = false;
  /** The last call of `show`. Starting up takes several tasks, and the next call waits for them. */
  private showing: Promise<unknown> = Promise.resolve();
  private readonly pacer: Pacer;
  private announcement: ReturnType<typeof setTimeout> | undefined;

  constructor(
    private readonly calculator: Calculator<T>,
    private readonly root: ShadowRoot,
    private readonly instantiate: (module: WebAssembly.Module) => Promise<unknown>,
  ) {
    this.pacer = new Pacer(root, (postponed) => this.render(postponed));
    keepTypingFromHost(root);
  }

  async show(setup: Setup): Promise<void> {
    const { wasm, params, messages, languages, site } = setup;
    this.latest = setup;
    // Made while the wasm file is still on its way.
    const t = translatorOf(languages.language, messages);
    const around: Surroundings = {
      languages,
      site,
      onSite: "on-site" in params,
      isConnected: () => this.root.isConnected,
      redraw: () => this.draw(),
      changed: () => this.changed(false),
      watchSight: (id, report) => this.watchSight(id, report),
      retryLater: (retry) => onNextChance(this.root, retry),
      addStyles: (text) => adoptStyles(this.root, text),
    };
    await this.instantiate(await wasm);
    const next = (): unknown => {
      if (!this.session) return this.begin(params, t, around);
      // A fetch that was given up on may still arrive.
      return setup === this.latest && this.follow(this.session, params, t, around);
    };
    this.showing = this.showing.then(next, next);
    await this.showing;
  }

  private async begin(params: Params, t: Translator, around: Surroundings): Promise<void> {
    await pause();
    const session = new Session(this.calculator.model, t, params, around);
    openLinkedSections(session, this.calculator.sections);
    const essential = this.calculator.essential?.(session);
    if (essential)
      await new Promise<void>((over) => session.load(essential, () => (this.session ? this.changed(false) : over())));
    await pause();
    this.session = session;
    this.attributes = params;
    this.draw();
    await pause();
    for (const old of [...this.root.children]) if (old.localName !== "link") old.remove();
    this.root.append(this.holder);
    this.emit("armorlab-ready", session, true);
  }

  /** Takes in a change of the element's attributes or language. */
  private follow(session: Session<T>, params: Params, t: Translator, around: Surroundings): void {
    const previous = this.attributes;
    const before = session.query + session.t.language;
    this.attributes = params;
    session.around = around;
    if (session.t.language !== t.language) session.translate(t);
    const names = Object.keys({ ...previous, ...params }).filter((name) => previous[name] !== params[name]);
    if (names.includes("query")) session.open(params);
    else if (names.length > 0) session.assign(Object.fromEntries(names.map((name) => [name, params[name] ?? ""])));
    if (session.query + session.t.language === before) this.draw();
    else this.changed(names.length > 0);
  }

  private watchSight(id: string, report: (isInSight: boolean) => void): void {
    const observer = new IntersectionObserver((entries) => report(entries.at(-1)?.isIntersecting ?? false));
    // After the drawing that is about to be made.
    queueMicrotask(() => observer.observe(this.holder.querySelector(`#${id}`) ?? this.holder));
  }

  private draw(): void {
    const { session } = this;
    // What a reaction keeps is drawn when it is over.
    if (!session || this.isReacting) return;
    this.isReacting = true;
    try {
      const essential = this.calculator.essential?.(session);
      if (essential) session.load(essential, () => this.changed(false));
      this.calculator.react?.(session);
    } finally {
      this.isReacting = false;
    }
    this.pacer.draw();
  }

  private render(postponed: string[]): void {
    const { session } = this;
    if (!session) return;
    session.postponed = postponed;
    keepingFocus(this.root, () => render(shell(this.calculator, session), this.holder));
  }

  private changed(byAttributes: boolean): void {
    const { session } = this;
    if (!session) return;
    this.draw();
    this.emit("armorlab-change", session, byAttributes);
    clearTimeout(this.announcement);
    this.announcement = setTimeout(() => {
      const status = this.root.querySelector(".announcer");
      const text = session.isBlocked ? "" : this.calculator.summary(session);
      if (status && status.textContent !== text) status.textContent = text;
    }, ANNOUNCE_AFTER_MS);
  }

  private emit(type: string, session: Session<T>, byAttributes: boolean): void {
    const detail: WidgetState = {
      tool: session.model.tool,
      byAttributes,
      params: session.linkParams,
      query: session.query,
      valid: session.refused.length === 0 && !session.around.site.refused,
      usualInputs: session.screen.inputs.usual,
      summary: session.isBlocked ? "" : this.calculator.summary(session),
      table: plainTable(this.calculator.staticTable(session), session.t),
    };
    this.root.host.dispatchEvent(new CustomEvent(type, { detail, bubbles: true, composed: true }));
  }
}
