// Keeps a calculator page's address and its widget in step.

const widget = document.querySelector("[on-site]");
const otherLanguage = document.querySelector<HTMLAnchorElement>("a.language");
let pending: ReturnType<typeof setTimeout> | undefined;

/** In a task of its own, since changing the address is slow. */
function remember(query: string, delay = 0): void {
  if (otherLanguage) otherLanguage.search = query.replace(/(^|&)lang=(es|en)$/, "");
  clearTimeout(pending);
  pending = setTimeout(() => {
    try {
      history.replaceState(null, "", `?${query}${location.hash}`);
    } catch {
      // Safari refuses more than a few changes a second.
      remember(query, 1000);
    }
  }, delay);
}

if (widget instanceof HTMLElement) {
  if (location.search) {
    widget.setAttribute("query", location.search);
    // The example in the page is not the answer to this link.
    widget.toggleAttribute("pending", true);
    widget.addEventListener("armorlab-ready", ({ detail }) => remember(detail.query));
  }
  widget.addEventListener("armorlab-change", ({ detail }) => remember(detail.query));
}
