// "Use my kit" and "Save to my kit" are the page's own buttons, since a widget touches no storage.

import type { WidgetState } from "../../events.d.ts";
import type { Errand } from "../kits/dialog.ts";

export function wireKitButtons(): void {
  const buttons = document.querySelectorAll<HTMLButtonElement>("button[data-errand]");
  let [page, failures]: [WidgetState | undefined, number] = [undefined, 0];
  const follow = ({ detail }: CustomEvent<WidgetState>): void => {
    page = detail;
    for (const button of buttons) button.disabled = false;
  };
  document.addEventListener("armorlab-ready", follow);
  document.addEventListener("armorlab-change", follow);
  for (const button of buttons) {
    const { errand, failed = "" } = button.dataset;
    button.addEventListener("click", async () => {
      button.ariaBusy = "true";
      try {
        // A browser remembers that an import failed, and so needs another address to try again.
        const code = new URL(`my-kits.js${failures ? `?${failures}` : ""}`, import.meta.url);
        const { openKits }: typeof import("../kits/dialog.ts") = await import(code.href);
        if (page) await openKits(errand as Errand, page);
      } catch {
        failures++;
        alert(failed);
      }
      button.ariaBusy = null;
    });
  }
}
