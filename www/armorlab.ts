// lib/armorlab.js: defines each calculator's element, and mounts `<div class="armorlab" data-tool="...">`.

import { mount, refresh, TOOLS } from "./loader/mount.ts";

const DIVS = "div.armorlab[data-tool]";

function mountDivs(root: Element): void {
  for (const div of [root, ...root.querySelectorAll(DIVS)]) {
    if (div instanceof HTMLElement && div.matches(DIVS) && !div.shadowRoot) mount(div, div.dataset.tool ?? "");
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
  mountDivs(document.documentElement);
  new MutationObserver((changes) => {
    for (const { type, target, addedNodes } of changes) {
      for (const node of type === "childList" ? addedNodes : [target]) if (node instanceof Element) mountDivs(node);
    }
    if (changes.some((change) => change.attributeName === "lang")) {
      for (const host of document.querySelectorAll(`${DIVS},${TOOLS.map((tool) => `armorlab-${tool}`)}`)) refresh(host);
    }
  }).observe(document, { childList: true, subtree: true, attributeFilter: ["lang", "data-tool"] });
}

// A server that renders the page has no elements, and a second copy of this script finds them defined.
if (typeof customElements !== "undefined" && !customElements.get("armorlab-armor")) start();
