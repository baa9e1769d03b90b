import { pointReportAt } from "./report.ts";

let pending: ReturnType<typeof setTimeout> | undefined;

/** Puts a query in the page's links to itself, and in its address. That takes a task of its own, since it is slow. */
export function rememberAddress(query: string, state: object | null = null, delay = 0): void {
  for (const link of document.querySelectorAll<HTMLAnchorElement>("a.language"))
    link.search = query.replace(/(^|&)lang=[\w-]+/, "");
  pointReportAt(new URL(`?${query}${location.hash}`, location.href).href);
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
