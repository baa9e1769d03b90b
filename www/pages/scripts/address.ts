let pending: ReturnType<typeof setTimeout> | undefined;

/** Puts a query in the page's address and in its links to the other languages. In a task of its own, since that is slow. */
export function rememberAddress(query: string, state: object | null = null, delay = 0): void {
  for (const link of document.querySelectorAll<HTMLAnchorElement>("a.language"))
    link.search = query.replace(/(^|&)lang=[\w-]+/, "");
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
