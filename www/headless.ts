// The calculators with no page around them, for the build and the command.

import type { Tool } from "./generated/types.ts";
import type { Translator } from "./locales/translator.ts";
import { calculator as anvil } from "./widgets/anvil/index.ts";
import { calculator as armor } from "./widgets/armor/index.ts";
import { calculator as durability } from "./widgets/durability/index.ts";
import { calculator as fight } from "./widgets/fight/index.ts";
import type { Calculator } from "./widgets/shared/calculator.ts";
import type { Surroundings } from "./widgets/shared/session.ts";
import { calculator as tooltip } from "./widgets/tooltip/index.ts";

export const CALCULATORS = { armor, durability, anvil, fight, tooltip } as Record<Tool, Calculator<Tool>>;
export const TOOLS = Object.keys(CALCULATORS) as Tool[];

/** Surroundings in which nothing happens. */
export function noPage({ language }: Translator): Surroundings {
  const nothing = (): void => {};
  return {
    languages: { language, linked: false, chooseLanguage: nothing },
    site: { address: undefined },
    onSite: false,
    isConnected: () => false,
    redraw: nothing,
    changed: nothing,
    answered: nothing,
    retryLater: nothing,
    addStyles: nothing,
    watchSight: nothing,
  };
}
