export type Params = Record<string, string>;
type Pair = [name: string, value: string];

/** These belong to the page's author, not to whoever wrote a link. */
const AUTHORS_OWN = ["site", "on-site"];

/** What the wiki kit's templates pass in hidden children. MediaWiki makes the space before a `%` or a `:` unbreakable. */
function templateParams(host: Element): Pair[] {
  const children = host.querySelectorAll<HTMLElement>(":scope > .armorlab-params [data-param]");
  return [...children].map(({ dataset, textContent }) => [dataset.param ?? "", textContent.replaceAll("\u00a0", " ")]);
}

/** An element's parameters: those of its `query` attribute, under its other attributes, under its `data-*`, under its template's. */
export function paramsOf(ofElement: Pair[], ofTemplate: Pair[] = []): Params {
  const data = ofElement
    .filter(([name]) => name.startsWith("data-"))
    .map(([name, value]): Pair => [name.slice(5), value]);
  const { query, "data-query": dataQuery } = Object.fromEntries(ofElement);
  const linked = [...new URLSearchParams(dataQuery || query)].filter(
    ([name]) => !AUTHORS_OWN.includes(name.toLowerCase()),
  );
  const given = [...linked, ...ofElement, ...data, ...ofTemplate].filter(([, value]) => value.trim() !== "");
  return Object.fromEntries(given.map(([name, value]) => [name.toLowerCase(), value]));
}

export function readAttributes(host: Element): Params {
  return paramsOf(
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
