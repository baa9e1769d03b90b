// The calculators with no page around them, for the build and the command.

import { CALCULATORS } from "armorlab:calculators";
import type { Tool } from "./generated/types.ts";
import type { Translator } from "./locales/translator.ts";
import type { Surroundings } from "./widgets/shared/session.ts";

export { CALCULATORS };
export const TOOLS = Object.keys(CALCULATORS) as Tool[];

/** Surroundings in which nothing happens. */
export function noPage({ language }: Translator): Surroundings {
  const nothing = (): void => {};
  return {
    languages: { language, linked: false, chooseLanguage: nothing },
    site: { address: undefined },
    onSite: false,
    tolerated: [],
    pause: async () => {},
    isConnected: () => false,
    redraw: nothing,
    changed: nothing,
    answered: nothing,
    retryLater: nothing,
    addStyles: nothing,
    watchSight: nothing,
  };
}
