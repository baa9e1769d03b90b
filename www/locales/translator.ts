import type { Tool } from "../generated/types.ts";
import type combat from "./en/combat.json";
import type common from "./en/common.json";
import type embed from "./en/embed.json";
import type items from "./en/items.json";
import type minecraft from "./en/minecraft.json";
import type myKits from "./en/my-kits.json";
import type site from "./en/site.json";
import type steps from "./en/steps.json";
import type survival from "./en/survival.json";
import type uses from "./en/uses.json";
import type wikiKit from "./en/wiki-kit.json";
import { hasDecimalComma } from "./languages.ts";

/** Each calculator's English texts, by its id. Its `page.ts` adds the entry, without which `Key` does not compile. */
// biome-ignore lint/suspicious/noEmptyInterface: only an interface can be added to from other files
export interface CalculatorTexts {}

type KeyOf<File> = File extends { text: infer Texts } ? keyof Texts : never;
type SharedTexts =
  typeof common | typeof minecraft | typeof combat | typeof items | typeof steps | typeof survival | typeof uses;
export type Key = KeyOf<
  SharedTexts | CalculatorTexts[Tool] | typeof site | typeof myKits | typeof embed | typeof wikiKit
>;

export interface Messages {
  /** A text, or its plural forms. */
  text: Record<string, string | Record<string, string>>;
  /** For each group and id, the name shown and then any others that the parser accepts, separated by `|`. */
  names: Record<string, Record<string, string>>;
  /** Each language that these texts exist in, with its name for itself. */
  languages: Record<string, string>;
  direction?: "rtl";
}

const ROMAN = ["0", "I", "II", "III", "IV", "V", "VI", "VII", "VIII", "IX", "X"];

/** One language's texts, names and number formats. It is also what the parser takes as a language. */
export class Translator {
  readonly decimalComma: boolean;
  readonly names: Messages["names"];
  readonly languages: Messages["languages"];
  readonly direction: "ltr" | "rtl";
  readonly #formats = new Map<string | number, Intl.NumberFormat>();
  readonly #plurals: Intl.PluralRules;

  constructor(
    readonly language: string,
    private readonly messages: Messages,
    /** Whether figures leave out thousands separators and spaces, as a spreadsheet needs. */
    private readonly isBare = false,
  ) {
    this.decimalComma = hasDecimalComma(language);
    this.names = messages.names;
    this.direction = messages.direction ?? "ltr";
    this.languages = messages.languages;
    this.#plurals = new Intl.PluralRules(language, { maximumFractionDigits: 20 });
  }

  forSpreadsheet(): Translator {
    return new Translator(this.language, this.messages, true);
  }

  /** A number among the values is written with up to two decimals. `count` also picks the plural form. */
  text(key: Key, values: Record<string, string | number> = {}): string {
    const entry = this.messages.text[key] ?? this.#missing(key);
    if (typeof entry === "string" && !entry.includes("{")) return entry;
    const form = (): string => this.#plurals.select(Math.round(Number(values.count) * 100) / 100);
    const pattern = typeof entry === "string" ? entry : (entry[form()] ?? entry.other ?? this.#missing(key));
    return pattern.replace(/\{(\w+)\}/g, (_, name: string) => {
      const value = values[name] ?? "";
      return typeof value === "number" ? this.number(value) : value;
    });
  }

  /** A text whose key is made at run time, if there is one. */
  optional(key: string, values?: Record<string, string | number>): string | undefined {
    return key in this.messages.text ? this.text(key as Key, values) : undefined;
  }

  name(group: string, id: string): string {
    const names = this.names[group]?.[id] ?? this.#missing(`${group}.${id}`);
    return names.includes("|") ? names.slice(0, names.indexOf("|")) : names;
  }

  number(value: number, decimals = 2): string {
    return this.format(value, { maximumFractionDigits: decimals }, decimals);
  }

  fixed(value: number, decimals: number): string {
    return this.format(value, { minimumFractionDigits: decimals, maximumFractionDigits: decimals }, `fixed${decimals}`);
  }

  /** A share as a percent. One that is nearly 0 or 1 gets the digits that show it is not. */
  percent(share: number, decimals = 1): string {
    const digits = Math.min(
      4,
      Math.max(decimalsApart(share * 100, 0, decimals), decimalsApart(share * 100, 100, decimals)),
    );
    return this.format(share, { style: "percent", maximumFractionDigits: digits }, `percent${digits}`);
  }

  /** A figure with the decimals that keep it on its side of a threshold, such as the health that a hit must reach. */
  apart(value: number, threshold: number): string {
    return this.number(value, decimalsApart(value, threshold, 2));
  }

  /** A number as it goes in a field: the language's decimal mark, and no groups. */
  editable(canonical: string): string {
    // A link pads three decimals, so that no language takes them for thousands. The language's own mark needs no pad.
    const plain = canonical.replace(/(\.\d{3})0$/, "$1");
    return this.decimalComma ? plain.replace(".", ",") : plain;
  }

  level(level: number): string {
    return ROMAN[level] ?? this.number(level);
  }

  list(items: string[]): string {
    return new Intl.ListFormat(this.language, { style: "narrow" }).format(items);
  }

  format(value: number, options: Intl.NumberFormatOptions, key: string | number = JSON.stringify(options)): string {
    let format = this.#formats.get(key);
    if (!format) {
      format = new Intl.NumberFormat(this.language, this.isBare ? { ...options, useGrouping: false } : options);
      this.#formats.set(key, format);
    }
    // Adding zero turns -0 into 0.
    const text = format.format(value + 0);
    return this.isBare && options.style === "percent" ? text.replace(/\s/g, "") : text;
  }

  /** No id may stand in for a text: a test must notice, and not a player. */
  #missing(key: string): never {
    throw new Error(`The language ${this.language} has no text for ${key}`);
  }
}

function decimalsApart(value: number, threshold: number, least: number): number {
  let decimals = least;
  if (Math.abs(value - threshold) > 1) return decimals;
  while (decimals < 9 && value !== threshold && value.toFixed(decimals) === threshold.toFixed(decimals)) decimals++;
  return decimals;
}
