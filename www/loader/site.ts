// Where a widget's links lead. Only the owner of the page's site decides that.

export interface SiteChoice {
  /** The address of an Armorlab site, ending with a slash. With none, a widget has no links. */
  address: string | undefined;
  /** A `site` parameter that was not taken, and what it may be. */
  refused?: { text: string; allowed: string[] };
}

/** A site's address, ending with a slash, if a text is one. */
export function siteAddress(text = ""): string | undefined {
  if (!/^https?:\/\/[^\s?#]+$/i.test(text.trim())) return undefined;
  try {
    return new URL(text).href.replace(/\/?$/, "/");
  } catch {
    return undefined;
  }
}

/**
 * On a MediaWiki, anyone can write a widget's parameters, so the admin's settings come first. Gives their address,
 * `false` if they allow none, and nothing if they leave it to editors.
 */
function adminsChoice(): string | false | undefined {
  const { config } = (globalThis as { mw?: { config?: { get?(name: string): unknown } } }).mw ?? {};
  const [links, site] = ["armorlabLinks", "armorlabSite"].map((name) => config?.get?.(name) ?? undefined);
  if (links === undefined && !site) return undefined;
  const text = links === false ? "" : String(links || site || "");
  // The browser resolves an address such as `/armorlab/`.
  return (text && siteAddress(Object.assign(document.createElement("a"), { href: text }).href)) || false;
}

/** `given` is the `site` parameter, and `served` the site that this script came from. */
export function chooseSite(given: string | undefined, served: string | undefined): SiteChoice {
  const [fixed, asked] = [adminsChoice(), siteAddress(given)];
  const address = fixed === undefined ? (asked ?? served) : fixed || undefined;
  if (!given || (asked && asked === address)) return { address };
  return { address, refused: { text: given, allowed: fixed === undefined ? ["https://…"] : fixed ? [fixed] : [] } };
}
