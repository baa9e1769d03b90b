import type { Tool } from "../../generated/types.ts";
import type { SiteLanguage } from "../../locales/languages.ts";
import type { Translator } from "../../locales/translator.ts";
import * as anvil from "./anvil.ts";
import * as armor from "./armor.ts";
import * as durability from "./durability.ts";
import * as fight from "./fight.ts";
import * as tooltip from "./tooltip.ts";

/** Each guide's HTML. Every result in one is computed by the crate as the site is built. */
export const GUIDES: Record<Tool, Record<SiteLanguage, (t: Translator) => string>> = {
  armor,
  durability,
  anvil,
  fight,
  tooltip,
};
