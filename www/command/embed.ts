import type { WidgetState } from "../events.d.ts";
import type { Link } from "../fallbacks/fallback.ts";
import type { Params } from "../loader/attributes.ts";
import type { Exporter } from "../widgets/shared/exporter.ts";

export const FORMATS = ["wikitext", "markdown", "html"] as const;
export type Format = (typeof FORMATS)[number];

/** A widget in a page's source. Places count in UTF-16 units. */
export interface Embed {
  /** Where it starts. */
  place: number;
  tool: string;
  params: Params;
  /** The names in `params` that are no fault if the calculator has no such parameter. */
  tolerated: string[];
  /** That of the text around it, if the page says. */
  language?: string | undefined;
  /** The Armorlab site that it links to, if the page says. */
  site?: string | undefined;
  /** Why it must be left alone, whatever its parameters are. */
  obstacle?: string | undefined;
  /** Why its end may not be the one that its author meant, so that its fallback may hold the page's own text. */
  doubt?(): string | undefined;
  /** Where its fallback is, or would go. */
  start: number;
  end: number;
  /** The text that belongs there. */
  write(state: WidgetState, exporter: Exporter, link: Link | undefined): string;
}
