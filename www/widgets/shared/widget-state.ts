import type { WidgetState } from "../../events.d.ts";
import type { Tool } from "../../generated/types.ts";
import type { ArticleView, Calculator } from "./calculator.ts";
import type { Session } from "./session.ts";
import { plainTable } from "./table-model.ts";

/** What a widget's events tell the page, and what fallbacks are written from. */
export function widgetState<T extends Tool>(
  calculator: Calculator<T>,
  session: Session<T>,
  article: ArticleView | undefined,
  byAttributes: boolean,
): WidgetState {
  return {
    tool: session.model.tool,
    byAttributes,
    params: session.linkParams,
    query: session.query,
    valid: (article?.isValid ?? session.refused.length + session.unknown.length === 0) && !session.around.site.refused,
    pending: !article && Boolean(calculator.isPending?.(session)),
    usualInputs: session.screen.inputs.usual,
    shows: session.field("show").choices,
    figure: article?.figure ?? null,
    summary: article?.summary ?? (session.isBlocked ? "" : calculator.summary(session)),
    table: plainTable(article?.table ?? calculator.staticTable(session), session.t),
  };
}
