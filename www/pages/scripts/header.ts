// Written into each page, so that the header's links carry a set-up before any file has loaded.

import { BY_THE_MENU, LANGUAGE, recall, remember, setUpOf, WIDGET_LANGUAGE } from "./memory.ts";
import { followRegion } from "./region.ts";

const LANG = /[?&]lang=([\w-]+)/;

/** A query with no language, which would overrule that of the page that it leads to. */
function unspoken(query: string): string {
  return query.replace(LANG, "").replace(/^&/, "?");
}

/** A language that was picked for one calculator goes on to the next. */
function pickedLanguage(): string {
  return location.search.match(LANG)?.[1] ?? recall(WIDGET_LANGUAGE);
}

followRegion(pickedLanguage());
addEventListener(
  "click",
  ({ target }) => {
    remember(WIDGET_LANGUAGE, pickedLanguage());
    remember(BY_THE_MENU, (target as Element).closest?.("nav a, .lead a, .calculators a") ? "1" : "");
  },
  true,
);
for (const link of document.querySelectorAll<HTMLAnchorElement>("a.language")) {
  link.search = unspoken(location.search);
  link.addEventListener("click", () => {
    remember(LANGUAGE, link.hreflang);
    remember(WIDGET_LANGUAGE, "");
  });
}
for (const link of document.querySelectorAll<HTMLAnchorElement>("nav a")) {
  const kept = setUpOf(link.pathname.split("/").at(-2) ?? "");
  const isHere = link.hasAttribute("aria-current");
  const follow = (): void => {
    const picked = pickedLanguage();
    const query = unspoken(isHere ? location.search : recall(kept));
    link.search = picked ? `${query}${query && "&"}lang=${picked}` : query;
  };
  follow();
  // The back button brings a page back as it was left.
  addEventListener("pageshow", follow);
  link.addEventListener("click", follow);
  if (isHere) addEventListener("pagehide", () => location.search && remember(kept, unspoken(location.search)));
}
