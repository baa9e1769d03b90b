// Brings the fallbacks of one page's source up to date.

import { decodeHTMLStrict } from "entities";
import { fullPage } from "../fallbacks/fallback.ts";
import type { Tool } from "../generated/types.ts";
import { loadExporter } from "../widgets/shared/exporter.ts";
import { compute, type Outcome } from "./compute.ts";
import { findElements } from "./elements.ts";
import type { Embed, Format } from "./embed.ts";
import { liveWikitext } from "./hidden-wikitext.ts";
import { MOST_PARAMETERS } from "./limits.ts";
import { liveMarkdown } from "./markdown.ts";
import { isOwnFallback } from "./own-fallback.ts";
import { lineCounter, type Span, spliced } from "./places.ts";
import { findTemplates } from "./wikitext.ts";

const NOT_OURS = "Its fallback holds text that Armorlab did not write, which would be lost";
const LONGEST_QUOTE = 60;

export interface Page {
  text: string;
  format: Format;
  isMdx: boolean;
  /** For widgets that name none. */
  language: string | undefined;
  /** Whether an editor's text in a fallback is replaced too. */
  force: boolean;
  /** Writes a text in letters that the file can hold. */
  fit(text: string): string;
  progress(done: number, count: number): void;
}

interface Change {
  was: string;
  is: string;
  /** Whether `was` holds an editor's text. */
  isForced: boolean;
}

/** What came of one widget. */
export interface Finding {
  line: number;
  change?: Change;
  /** Why it was left alone. */
  problems?: string[];
  remarks?: string[] | undefined;
}

export interface Refreshed {
  text: string;
  findings: Finding[];
  /** Whether English stood in for a language that nothing named. */
  assumesEnglish: boolean;
}

function findEmbeds({ text, format, isMdx }: Page): Embed[] {
  if (format !== "wikitext") return findElements(format === "html" ? text : liveMarkdown(text, isMdx), format);
  const live = liveWikitext(text);
  return [...findTemplates(text, live), ...findElements(live, format)].sort((one, other) => one.place - other.place);
}

/** A formatter may have broken its lines, and an editor may have written its entities out. */
function essence(fallback: string): string {
  return decodeHTMLStrict(fallback).replace(/\s+/g, "");
}

/** Computes identical widgets once. */
function rememberingCompute(): typeof compute {
  const outcomes = new Map<string, Promise<Outcome>>();
  return (embed, language) => {
    const key = JSON.stringify([embed.tool, embed.params, embed.tolerated, language]);
    const outcome = outcomes.get(key) ?? compute(embed, language);
    outcomes.set(key, outcome);
    return outcome;
  };
}

/** Shows both ends, since an editor's words are most often at one of them. */
function excerpt(text: string): string {
  const half = LONGEST_QUOTE / 2;
  return (text.length > LONGEST_QUOTE ? `${text.slice(0, half)}…${text.slice(-half)}` : text).replace(/\s+/g, " ");
}

async function judge(page: Page, embed: Embed, outcome: Outcome): Promise<Omit<Finding, "line">> {
  if ("problems" in outcome) return outcome;
  const { state, t, remarks } = outcome;
  const link = embed.site ? { address: fullPage(embed.site, t.language, state), text: t.text("openFull") } : undefined;
  const [was, is] = [page.text.slice(embed.start, embed.end), embed.write(state, await loadExporter(), link)];
  if (essence(was) === essence(is)) return { remarks };
  const isForArticle = state.figure !== null || "rows" in state.params;
  if (await isOwnFallback(was, { fallback: is, tool: state.tool as Tool, language: t.language, isForArticle }))
    return { remarks, change: { was, is, isForced: false } };
  const doubt = embed.doubt?.();
  if (page.force && !doubt) return { remarks, change: { was, is, isForced: true } };
  const advice = doubt ?? "Move that text out of the widget, or replace it with --force.";
  return { remarks, problems: [`${NOT_OURS}: “${excerpt(was)}”. ${advice}`] };
}

/** `next` is the widget that starts next. Leaving the outer one alone also keeps two changes from overlapping. */
function obstacleTo(embed: Embed, next: Embed | undefined): string | undefined {
  if (embed.obstacle) return embed.obstacle;
  if (next && next.place < embed.end) return "It holds another widget, so its own end may be missing.";
  const isTooLong = Object.keys(embed.params).length > MOST_PARAMETERS;
  return isTooLong ? `It has over ${MOST_PARAMETERS} parameters, which is the limit.` : undefined;
}

export async function refresh(page: Page): Promise<Refreshed> {
  const { text } = page;
  if (/^\s*(<\?xml[^>]*>\s*)?<mediawiki\b/.test(text))
    throw new Error("It is an XML export. Save the page's own source instead.");
  const [embeds, lineOf, computeOnce] = [findEmbeds(page), lineCounter(text), rememberingCompute()];
  const [findings, changes]: [Finding[], [Span, string][]] = [[], []];
  let assumesEnglish = false;
  for (const [place, embed] of embeds.entries()) {
    page.progress(place, embeds.length);
    const language = embed.params.lang || embed.language || page.language;
    const obstacle = obstacleTo(embed, embeds[place + 1]);
    assumesEnglish ||= !language && !obstacle;
    const finding = obstacle
      ? { problems: [obstacle] }
      : await judge(page, embed, await computeOnce(embed, language ?? "en"));
    findings.push({ ...finding, line: lineOf(embed.place) });
    if (finding.change) changes.push([[embed.start, embed.end], page.fit(finding.change.is)]);
  }
  return { text: spliced(text, changes), findings, assumesEnglish };
}
