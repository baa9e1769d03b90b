import { clearFailure, failureTexts, PATIENCE_MS, showFailure } from "../../loader/failure.ts";

/** Says so in an element if `armorlab.js` does not arrive, and fetches it again. The caller's script must come before it. */
export function watchLoader(host: Element | null | undefined): void {
  const script = document.querySelector<HTMLScriptElement>('script[src$="/armorlab.js"]');
  if (!host || !script) return;
  const texts = failureTexts(document.documentElement.lang);
  let tries = 0;
  // Under another address, since a browser may remember that the first one failed.
  const retry = (): void => void import(`${script.src}?try=${++tries}`).catch(() => report("failed"));
  const report = (cause: "failed" | "slow"): void => {
    if (customElements.get("armorlab-armor")) return;
    clearTimeout(patience);
    const root = host.shadowRoot ?? host.attachShadow({ mode: "open" });
    showFailure(root, texts[cause], { label: texts.retry, retry });
    void customElements.whenDefined("armorlab-armor").then(() => clearFailure(root));
  };
  const patience = setTimeout(() => report("slow"), PATIENCE_MS);
  script.addEventListener("error", () => report("failed"));
}
