export type Params = Record<string, string>;
type Pair = [name: string, value: string];

/** These belong to the page's author, not to whoever wrote a link. */
const AUTHORS_OWN = ["site", "on-site"];

/** The attributes that are no parameters: the loader's own, HTML's, Parsoid's, and those that frameworks add. */
const OF_THE_PAGE = new RegExp(
  `^(${[
    "query|tool|on-site|pending|loading",
    "id|class(name)?|style|title|dir|hidden|slot|(export)?parts?|role|is|nonce|inert|popover|align|translate|tabindex",
    "accesskey|draggable|contenteditable|spellcheck|inputmode|enterkeyhint|writingsuggestions|on[a-z]{3,}",
    "(aria-|auto|xml).*|item(id|prop|ref|scope|type)|about|typeof|property|resource",
    "markdown|key|[_:@].*|(ng|v|x|hx|astro|ve)-.*|mw.*|parsoid|test.*",
  ].join("|")})$`,
);

/** What older templates of the wiki kit pass in hidden children. MediaWiki makes the space before a `%` or a `:` unbreakable. */
function templateParams(host: Element): Pair[] {
  const children = host.querySelectorAll<HTMLElement>(":scope > .armorlab-params [data-param]");
  return [...children].map(({ dataset, textContent }) => [dataset.param ?? "", textContent.replaceAll("\u00a0", " ")]);
}

/** An element's parameters, and the names among them that are no fault if the calculator has no such parameter. */
export interface Given {
  params: Params;
  tolerated: string[];
}

/**
 * Reads those of an element's `query` attribute, under its other attributes, under its `data-*`, under its template's.
 * An empty one is a bare word or a template's unset parameter, and overrides nothing.
 */
export function givenBy(ofElement: Pair[], ofTemplate: Pair[] = []): Given {
  const { query, "data-query": dataQuery, "data-tool": tool } = Object.fromEntries(ofElement);
  const lowered = (pairs: Iterable<Pair>): Pair[] => [...pairs].map(([name, value]) => [name.toLowerCase(), value]);
  const linked = lowered(new URLSearchParams(dataQuery || query)).filter(([name]) => !AUTHORS_OWN.includes(name));
  const plain = lowered(ofElement).filter(([name]) => !name.startsWith("data-"));
  const data = lowered(ofElement)
    .filter(([name, value]) => name.startsWith("data-") && value.trim())
    .map(([name, value]): Pair => [name.slice(5), value]);
  const params: Params = {};
  for (const [name, value] of [...linked, ...plain, ...data, ...lowered(ofTemplate)])
    params[name] = value.trim() ? value : (params[name] ?? "");
  // Scripts and browser extensions add attributes too, so only those that an author writes for this element are held to account.
  const authors = (tool === undefined ? plain : dataQuery ? [] : data).filter(([name]) => !OF_THE_PAGE.test(name));
  const meant = [...linked, ...authors].map(([name]) => name);
  return { params, tolerated: Object.keys(params).filter((name) => !meant.includes(name)) };
}

export function readAttributes(host: Element): Given {
  return givenBy(
    [...host.attributes].map(({ name, value }) => [name, value]),
    templateParams(host),
  );
}

/** The language of the text around an element, across shadow roots. */
export function surroundingLanguage(host: Element): string {
  const root = host.getRootNode();
  const declared = host.closest('[lang]:not([lang=""])')?.getAttribute("lang");
  return declared ?? (root instanceof ShadowRoot ? surroundingLanguage(root.host) : navigator.language);
}
