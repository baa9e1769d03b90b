import { render } from "lit-html";
import type { WidgetState } from "../../events.d.ts";
import type { Params } from "../../loader/attributes.ts";
import { type Messages, Translator } from "../../locales/translator.ts";
import type { Calculator, Screen } from "./calculator.ts";
import { type LanguageChoice, type Patch, Session, type Surroundings } from "./session.ts";
import { shell } from "./shell.ts";
import { plainTable } from "./table-model.ts";

/** How long the reader must pause before the result is announced. */
const ANNOUNCE_AFTER_MS = 800;
/** How long after an edit the sections that are out of sight catch up. */
const CATCH_UP_MS = 60;

export interface Widget {
  show(params: Params, messages: Messages, languages: LanguageChoice, site: string | undefined): Promise<void>;
}

export type Start = (root: ShadowRoot, wasm: Promise<WebAssembly.Module>) => Widget;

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
export function starter<S extends Screen>(calculator: Calculator<S>): Start {
  const instances = new WeakMap<Promise<WebAssembly.Module>, Promise<unknown>>();
  return (root, wasm) => {
    const ready = instances.get(wasm) ?? wasm.then((module) => calculator.startWasm({ module_or_path: module }));
    instances.set(wasm, ready);
    return new LiveWidget(calculator, root, ready);
  };
}

class LiveWidget<S extends Screen> implements Widget {
  private session: Session<S> | undefined;
  private attributes: Params = {};
  /** Drawn in before it is put on the page. */
  private readonly holder = document.createElement("div");
  private catchUp: ReturnType<typeof setTimeout> | undefined;
  private announcement: ReturnType<typeof setTimeout> | undefined;

  constructor(
    private readonly calculator: Calculator<S>,
    private readonly root: ShadowRoot,
    private readonly wasmReady: Promise<unknown>,
  ) {}

  async show(params: Params, messages: Messages, languages: LanguageChoice, site: string | undefined): Promise<void> {
    // Made while the wasm file is still on its way.
    const t = translatorOf(languages.language, messages);
    await this.wasmReady;
    if (!this.session) await pause();
    const around: Surroundings = {
      languages,
      site: siteAddress(params.site) ?? site,
      onSite: "on-site" in params,
      isConnected: () => this.root.isConnected,
      redraw: () => this.draw(),
      changed: () => this.changed(),
    };
    const previous = this.attributes;
    this.attributes = params;
    if (!this.session) {
      this.session = new Session(this.calculator, t, { ...params }, around);
      await pause();
      this.draw();
      await pause();
      for (const old of [...this.root.children]) if (old.localName !== "link") old.remove();
      this.root.append(this.holder);
      this.emit("armorlab-ready", this.session);
      return;
    }
    const { session } = this;
    const before = session.query + session.t.language;
    session.around = around;
    if (session.t.language !== languages.language) session.translate(t);
    // Only the attributes that changed apply, so that the reader's other edits stay.
    const changedNames = Object.keys({ ...previous, ...params }).filter((name) => previous[name] !== params[name]);
    session.apply(Object.fromEntries(changedNames.map((name) => [name, params[name]])) satisfies Patch);
    if (session.query + session.t.language === before) this.draw();
    else this.changed();
  }

  private draw(): void {
    if (this.session) render(shell(this.session), this.holder);
  }

  /** Draws what the reader can see at once, and the rest just after. Errors are placed by a whole drawing. */
  private drawVisibleFirst(session: Session<S>): void {
    const outOfSight = [...this.root.querySelectorAll(".section[open]")].filter((section) => {
      const { top, bottom } = section.getBoundingClientRect();
      return top > innerHeight || bottom < 0;
    });
    session.postponed = session.refused.length > 0 ? [] : outOfSight.map(({ id }) => id);
    this.draw();
    session.postponed = [];
    clearTimeout(this.catchUp);
    if (outOfSight.length > 0) this.catchUp = setTimeout(() => this.draw(), CATCH_UP_MS);
  }

  private changed(): void {
    const { session } = this;
    if (!session) return;
    this.drawVisibleFirst(session);
    this.emit("armorlab-change", session);
    clearTimeout(this.announcement);
    this.announcement = setTimeout(() => {
      const status = this.root.querySelector(".announcer");
      const text = session.isBlocked ? "" : this.calculator.summary(session);
      if (status && status.textContent !== text) status.textContent = text;
    }, ANNOUNCE_AFTER_MS);
  }

  private emit(type: string, session: Session<S>): void {
    const detail: WidgetState = {
      tool: this.calculator.tool,
      params: session.linkParams,
      query: session.query,
      valid: session.refused.length === 0,
      usualInputs: this.calculator.usualInputs(session),
      summary: session.isBlocked ? "" : this.calculator.summary(session),
      table: plainTable(this.calculator.staticTable(session), session.t),
    };
    this.root.host.dispatchEvent(new CustomEvent(type, { detail, bubbles: true, composed: true }));
  }
}

/** An editor's `site` parameter, if it is a web address. */
function siteAddress(text: string | undefined): string | undefined {
  const address = text?.trim().match(/^https?:\/\/[^\s?#]+$/i)?.[0];
  return address?.replace(/\/?$/, "/");
}
