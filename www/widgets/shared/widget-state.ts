import type { WidgetState } from "../../events.d.ts";
import type { Tool } from "../../generated/types.ts";
import type { ArticleView, Calculator } from "./calculator.ts";
import { describeMissing } from "./problems.ts";
import type { Session } from "./session.ts";
import { plainTable } from "./table-model.ts";

/** The result in a sentence, or why there is none. */
export function summaryOf<T extends Tool>(calculator: Calculator<T>, session: Session<T>): string {
  return session.isBlocked ? describeMissing(session) : calculator.summary(session);
}

/** What a widget's events tell the page, and what fallbacks are written from. */
export function widgetState<T extends Tool>(
  calculator: Calculator<T>,
  session: Session<T>,
  article: ArticleView | undefined,
  byAttributes: boolean,
): WidgetState {
  const isSound = session.refused.length + session.unknown.length === 0 && !session.screen.reading.missing;
  return {
    tool: session.model.tool,
    byAttributes,
    params: session.linkParams,
    query: session.query,
    valid: (article?.isValid ?? isSound) && !session.around.site.refused,
    pending: !article && Boolean(calculator.isPending?.(session)),
    usualInputs: session.screen.inputs.usual,
    shows: session.field("show").choices,
    figure: article?.figure ?? null,
    summary: article?.summary ?? summaryOf(calculator, session),
    table: plainTable(article?.table ?? calculator.staticTable(session), session.t),
  };
}
