// Written into each page that needs scripts, since it may be all of their files that fail to arrive.

import { failureTexts, PATIENCE_MS, showFailure } from "../../loader/failure.ts";
import { onNextChance } from "../../loader/retry.ts";
import { handLinkToWidget } from "./link.ts";

const texts = failureTexts(new URLSearchParams(location.search).get("lang") ?? document.documentElement.lang);
const notice = document.createElement("div");

function report(cause: "failed" | "slow"): void {
  clearTimeout(patience);
  (document.querySelector(".intro") ?? document.querySelector("main"))?.after(notice);
  showFailure(notice, texts[cause], texts.retry);
  // All that was set is in the address, so nothing is lost.
  onNextChance(notice, () => notice.isConnected && location.reload());
}

const patience = setTimeout(() => report("slow"), PATIENCE_MS);
let hasFailed = false;
handLinkToWidget();
for (const script of document.querySelectorAll('script[type="module"]')) {
  script.addEventListener("error", () => {
    hasFailed = true;
    report("failed");
  });
}
// The loader is each page's last script.
void customElements.whenDefined("armorlab-armor").then(() => {
  clearTimeout(patience);
  if (!hasFailed) notice.remove();
});
