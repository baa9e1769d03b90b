import { LOADER_TEXTS } from "armorlab:languages";

/** How long a calculator may take to load before it says so. It keeps loading. */
export const PATIENCE_MS = 5000;

export type FailureTexts = Record<"failed" | "slow" | "retry" | "tool", string>;

/** They come with the loader, since it may be the other texts that failed to load. */
export function failureTexts(tag: string): FailureTexts {
  const languages = Object.keys(LOADER_TEXTS);
  const base = (code: string): string => code.toLowerCase().replace(/[-_].*/, "");
  const language = languages.find((known) => base(known) === base(tag));
  return (LOADER_TEXTS[language ?? "en"] ?? Object.values(LOADER_TEXTS)[0]) as FailureTexts;
}

export function clearFailure(root: ShadowRoot): void {
  root.querySelector(".failure")?.remove();
}

/**
 * Puts a message first in a part of the page. It stays through another try, so that the focus does too. Its button needs
 * no handler: any click there tries again.
 */
export function showFailure(part: ParentNode, message: string, retryLabel?: string): void {
  const box = part.querySelector(".failure") ?? document.createElement("div");
  if (!box.firstChild) {
    const alert = document.createElement("span");
    alert.setAttribute("role", "alert");
    box.className = "failure";
    box.append(alert, " ");
    if (retryLabel)
      box.append(Object.assign(document.createElement("button"), { type: "button", textContent: retryLabel }));
    part.prepend(box);
  }
  if (box.firstChild) box.firstChild.textContent = message;
}
