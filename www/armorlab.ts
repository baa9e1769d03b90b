// lib/armorlab.js: defines each calculator's element, and mounts each `div` or `span` with `class="armorlab"` and a `data-tool`.

import { mount, refresh, TOOLS } from "./loader/mount.ts";

const PLAIN = ":is(div,span).armorlab[data-tool]";

/** One that is mounted already is refreshed, and so takes up its work or its new language. */
function mountPlain(root: Element): void {
  for (const host of [root, ...root.querySelectorAll(PLAIN)]) {
    if (host instanceof HTMLElement && host.matches(PLAIN)) mount(host, host.dataset.tool ?? "");
  }
}

function start(): void {
  for (const tool of TOOLS) {
    customElements.define(
      `armorlab-${tool}`,
      class extends HTMLElement {
        connectedCallback(): void {
          mount(this, tool);
        }
      },
    );
  }
  mountPlain(document.documentElement);
  new MutationObserver((changes) => {
    for (const { type, target, addedNodes } of changes) {
      for (const node of type === "childList" ? addedNodes : [target]) if (node instanceof Element) mountPlain(node);
    }
    if (changes.some((change) => change.attributeName === "lang")) {
      for (const host of document.querySelectorAll(TOOLS.map((tool) => `armorlab-${tool}`).join())) refresh(host);
    }
  }).observe(document, { childList: true, subtree: true, attributeFilter: ["lang", "data-tool"] });
}

// A server that renders the page has no elements, and a second copy of this script finds them defined.
if (typeof customElements !== "undefined" && !customElements.get("armorlab-armor")) start();
