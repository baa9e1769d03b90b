// All that the site's own pages store beside the kits of ../kits/store.ts. A browser may refuse storage, and then they remember nothing.

type Kind = "localStorage" | "sessionStorage";

/** The language that the visitor chose, for good. */
export const LANGUAGE: [Kind, string] = ["localStorage", "armorlab.language"];

/** The edition of Minecraft that the visitor last chose, for good. */
export const EDITION: [Kind, string] = ["localStorage", "armorlab.edition"];

/** Set while the visitor goes to a page by the site's menu or front page, and not by a link that names its own edition. */
export const BY_THE_MENU: [Kind, string] = ["sessionStorage", "armorlab.menu"];

/** The calculators' language for this visit, where it is not the page's. */
export const WIDGET_LANGUAGE: [Kind, string] = ["sessionStorage", "armorlab.lang"];

/** A page's last query, for this visit. */
export function setUpOf(page: string): [Kind, string] {
  return ["sessionStorage", `armorlab.${page}`];
}

/** When a kit was saved, as this tab last saw it. */
export function seenStampOf(kitKey: string): [Kind, string] {
  return ["sessionStorage", `${kitKey}.seen`];
}

export function recall([kind, key]: [Kind, string]): string {
  try {
    return window[kind].getItem(key) ?? "";
  } catch {
    return "";
  }
}

export function remember([kind, key]: [Kind, string], text: string): void {
  try {
    window[kind].setItem(key, text);
  } catch {
    // Nothing depends on it.
  }
}
