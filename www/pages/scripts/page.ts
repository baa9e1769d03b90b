// Keeps a calculator page's address and its widget in step.

import { keepSiteOffline } from "../offline/register.ts";
import { rememberAddress } from "./address.ts";
import { followEdition } from "./edition.ts";
import { wireKitButtons } from "./kit-buttons.ts";
import { handLinkToWidget } from "./link.ts";
import { pointReportAt } from "./report.ts";

// The watchdog has done so already, unless the site's policy forbids inline scripts.
handLinkToWidget();
followEdition();
wireKitButtons();
keepSiteOffline();
pointReportAt(location.href);
if (location.search) document.addEventListener("armorlab-ready", ({ detail }) => rememberAddress(detail.query));
document.addEventListener("armorlab-change", ({ detail }) => rememberAddress(detail.query));
// A link may name the section that answers its question.
document.addEventListener("armorlab-ready", ({ target }) => {
  const section = (target as Element).shadowRoot?.getElementById(`fold-${location.hash.slice(1)}`);
  section?.setAttribute("open", "");
  section?.scrollIntoView();
});
