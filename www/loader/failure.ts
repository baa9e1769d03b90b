/** How long a calculator may take to load before it says so. It keeps loading. */
export const PATIENCE_MS = 5000;

// These are here and not in the locale files, since it may be those that failed to load.
const TEXTS = {
  en: {
    failed: "The calculator could not load. It needs a connection and WebAssembly.",
    slow: "The calculator could not load yet: its files are slow to arrive.",
    retry: "Try again",
    tool: "data-tool: that is not one of the choices. Allowed: ",
  },
  es: {
    failed: "No se pudo cargar la calculadora. Necesita conexión y WebAssembly.",
    slow: "No se pudo cargar aún la calculadora: sus archivos tardan en llegar.",
    retry: "Reintentar",
    tool: "data-tool: no es una de las opciones. Se admite: ",
  },
};

export type FailureTexts = (typeof TEXTS)["en"];

export function failureTexts(language: string): FailureTexts {
  return /^es\b/i.test(language) ? TEXTS.es : TEXTS.en;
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
