// Keeps a calculator page's address and its widget in step.

import { rememberAddress } from "./address.ts";
import { watchLoader } from "./watch-loader.ts";

const widget = document.querySelector("[on-site]");

if (widget instanceof HTMLElement) {
  watchLoader(widget);
  if (location.search) {
    widget.setAttribute("query", location.search);
    // The example in the page is not the answer to this link.
    widget.toggleAttribute("pending", true);
    widget.addEventListener("armorlab-ready", ({ detail }) => rememberAddress(detail.query));
  }
  widget.addEventListener("armorlab-change", ({ detail }) => rememberAddress(detail.query));
}
