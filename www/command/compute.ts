// Runs a calculator as its widget would, with no page.

import { messages, wasm } from "armorlab:parts";
import type { WidgetState } from "../events.d.ts";
import type { Tool } from "../generated/types.ts";
import { CALCULATORS, noPage, TOOLS } from "../headless.ts";
import { fetchWasm } from "../loader/fetch-wasm.ts";
import { chooseSite } from "../loader/site.ts";
import { pickLanguage } from "../locales/languages.ts";
import { Translator } from "../locales/translator.ts";
import { doubtLines, unheededLines } from "../widgets/article/cautions.ts";
import { givenFaults, missingFault } from "../widgets/article/faults.ts";
import type { Calculator } from "../widgets/shared/calculator.ts";
import { Session } from "../widgets/shared/session.ts";
import { widgetState } from "../widgets/shared/widget-state.ts";
import type { Embed } from "./embed.ts";

export type Outcome = { state: WidgetState; t: Translator; remarks: string[] } | { problems: string[] };

const started = new Map<Tool, Promise<unknown>>();

function start(tool: Tool): Promise<unknown> {
  const { startWasm } = CALCULATORS[tool].model;
  const instance =
    started.get(tool) ?? fetchWasm(wasm[tool](true)).then((module) => startWasm({ module_or_path: module }));
  started.set(tool, instance);
  return instance;
}

/** Waits for the code and the search that the answer may need. */
async function settle(calculator: Calculator<Tool>, session: Session<Tool>): Promise<void> {
  const essential = calculator.essential?.(session);
  if (essential) await new Promise<void>((over) => session.load(essential, over));
  if (!calculator.isPending?.(session)) return;
  await new Promise<void>((answered) => {
    session.around = { ...session.around, isConnected: () => true, answered };
    calculator.react?.(session);
  });
}

export async function compute({ tool: name, params, tolerated }: Embed, tag: string): Promise<Outcome> {
  const tool = TOOLS.find((id) => id === name);
  if (!tool) return { problems: [`There is no calculator named "${name}". Allowed: ${TOOLS.join(", ")}.`] };
  const calculator = CALCULATORS[tool];
  const language = pickLanguage(tag, Object.keys(messages[tool]));
  const texts = await messages[tool][language]?.();
  if (!texts) throw new Error(`${tool} has no texts in ${language}`);
  await start(tool);
  const t = new Translator(language, texts.default);
  const around = { ...noPage(t), tolerated, site: chooseSite(params.site, undefined) };
  const session = new Session(calculator.model, t, params, around);
  const problems = givenFaults(session).map(({ quote, cause }) => `${quote}: ${cause}`);
  if (problems.length > 0) return { problems };
  const article = session.isForArticle ? await (await calculator.article()).viewOf(session, () => true) : undefined;
  const missing = !article && missingFault(session);
  if (missing) return { problems: [`${missing.quote}: ${missing.cause}`] };
  if (!article) await settle(calculator, session);
  const state = widgetState(calculator, session, article, true);
  const unheeded = session.fields.filter((field) => field.unheeded);
  const remarks = article?.cautions ?? [...unheededLines(session, unheeded), ...doubtLines(session)];
  return state.valid ? { state, t, remarks } : { problems: state.summary.split("\n") };
}
