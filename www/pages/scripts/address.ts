let pending: ReturnType<typeof setTimeout> | undefined;

/** Puts a query in the page's address and in its link to the other language. In a task of its own, since that is slow. */
export function rememberAddress(query: string, state: object | null = null, delay = 0): void {
  const otherLanguage = document.querySelector<HTMLAnchorElement>("a.language");
  if (otherLanguage) otherLanguage.search = query.replace(/(^|&)lang=(es|en)(?=&|$)/, "");
  clearTimeout(pending);
  pending = setTimeout(() => {
    try {
      history.replaceState(state, "", `?${query}${location.hash}`);
    } catch {
      // Safari refuses more than a few changes a second.
      rememberAddress(query, state, 1000);
    }
  }, delay);
}
