// Written into each page, so that the header's links carry a set-up before any file has loaded.

import { SITE_LANGUAGES } from "../../locales/languages.ts";
import { LANGUAGE, recall, remember, setUpOf } from "./memory.ts";

/** The page's query. A site language in it would overrule that of the page that the link leads to. */
function setUp(): string {
  return location.search.replace(new RegExp(`[?&]lang=(${SITE_LANGUAGES.join("|")})$`), "");
}

for (const link of document.querySelectorAll<HTMLAnchorElement>("a.language")) {
  link.search = setUp();
  link.addEventListener("click", () => remember(LANGUAGE, link.hreflang));
}
for (const link of document.querySelectorAll<HTMLAnchorElement>("nav a")) {
  const kept = setUpOf(link.pathname.split("/").at(-2) ?? "");
  const isHere = link.hasAttribute("aria-current");
  const follow = (): void => {
    link.search = isHere ? setUp() : recall(kept);
  };
  follow();
  // The back button brings a page back as it was left.
  addEventListener("pageshow", follow);
  link.addEventListener("click", follow);
  if (isHere) addEventListener("pagehide", () => setUp() && remember(kept, setUp()));
}
