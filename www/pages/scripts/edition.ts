// The visitor's edition of Minecraft follows them from page to page. A link that they open keeps its own.

import { BY_THE_MENU, EDITION, recall, remember } from "./memory.ts";

/** The edition that a widget's picker shows, or none if it has no picker. */
function shownBy({ shadowRoot }: Element): string | undefined {
  return shadowRoot?.querySelector<HTMLElement>(".edition")?.dataset.shown;
}

function isOfferedBy({ shadowRoot }: Element, edition: string): boolean {
  return shadowRoot?.querySelector<HTMLElement>(".edition")?.dataset.offered?.split(" ").includes(edition) ?? false;
}

export function followEdition(): void {
  const isOwnVisit = !location.search || recall(BY_THE_MENU) !== "";
  remember(BY_THE_MENU, "");
  let shown: string | undefined;
  document.addEventListener("armorlab-ready", ({ target }) => {
    const [widget, wanted] = [target as Element, recall(EDITION)];
    shown = shownBy(widget);
    if (isOwnVisit && wanted !== shown && isOfferedBy(widget, wanted)) widget.setAttribute("edition", wanted);
  });
  document.addEventListener("armorlab-change", ({ detail }) => {
    const { edition } = detail.params;
    if (edition && edition !== shown) remember(EDITION, edition);
    shown = edition ?? shown;
  });
}
