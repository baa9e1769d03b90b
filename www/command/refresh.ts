// Brings the fallbacks of one page's source up to date.

import { decodeHTMLStrict } from "entities";
import { fullPage } from "../fallbacks/fallback.ts";
import { loadExporter } from "../widgets/shared/exporter.ts";
import { compute } from "./compute.ts";
import { findElements } from "./elements.ts";
import type { Embed, Format } from "./embed.ts";
import { liveMarkdown } from "./markdown.ts";
import { findTemplates, liveWikitext } from "./wikitext.ts";

export interface Page {
  text: string;
  format: Format;
  isMdx: boolean;
  /** For widgets that name none. */
  language: string | undefined;
  /** Writes a text in letters that the file can hold. */
  fit(text: string): string;
}

export interface Refreshed {
  text: string;
  count: number;
  stale: { line: number; was: string; is: string }[];
  problems: { line: number; text: string }[];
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

async function fallbackOf(embed: Embed, was: string, language: string): Promise<string | string[]> {
  if (embed.obstacle) return [embed.obstacle];
  if (/<ref[\s>]/i.test(was)) return ["Its fallback holds a <ref>, which would be lost. Move that outside."];
  const outcome = await compute(embed, language);
  if ("problems" in outcome) return outcome.problems;
  const { state, t } = outcome;
  const link = embed.site ? { address: fullPage(embed.site, t.language, state), text: t.text("openFull") } : undefined;
  return embed.write(state, await loadExporter(), link);
}

export async function refresh(page: Page): Promise<Refreshed> {
  const { text } = page;
  if (/^\s*(<\?xml[^>]*>\s*)?<mediawiki\b/.test(text))
    throw new Error("It is an XML export. Save the page's own source instead.");
  const refreshed: Refreshed = { text: "", count: 0, stale: [], problems: [], assumesEnglish: false };
  let [copied, reached] = [0, 0];
  for (const embed of findEmbeds(page)) {
    const line = text.slice(0, embed.place).split(/\r\n|\r|\n/).length;
    // One inside another's fallback goes with that.
    if (embed.place < reached) continue;
    const language = embed.params.lang || embed.language || page.language;
    const was = text.slice(embed.start, embed.end);
    const is = await fallbackOf(embed, was, language ?? "en");
    refreshed.count++;
    refreshed.assumesEnglish ||= !language;
    if (Array.isArray(is)) {
      refreshed.problems.push(...is.map((problem) => ({ line, text: problem })));
      continue;
    }
    reached = embed.end;
    if (essence(was) === essence(is)) continue;
    refreshed.stale.push({ line, was, is });
    refreshed.text += text.slice(copied, embed.start) + page.fit(is);
    copied = embed.end;
  }
  return { ...refreshed, text: refreshed.text + text.slice(copied) };
}
