import type { Tool } from "../../generated/types.ts";
import type { Translator } from "../../locales/translator.ts";
import { figures as anvil } from "../../widgets/anvil/guide.ts";
import { figures as armor } from "../../widgets/armor/guide.ts";
import { figures as durability } from "../../widgets/durability/guide.ts";
import { figures as fight } from "../../widgets/fight/guide.ts";
import { figures as tooltip } from "../../widgets/tooltip/guide.ts";
import type { Figures } from "./markdown.ts";
import { figures as mediawiki } from "./mediawiki.ts";

export type Guide = Tool | "mediawiki";

/** What goes in each guide's placeholders. Every result is computed by the crate as the site is built. */
export const FIGURES: Record<Guide, (t: Translator) => Figures> = {
  armor,
  durability,
  anvil,
  fight,
  tooltip,
  mediawiki,
};
