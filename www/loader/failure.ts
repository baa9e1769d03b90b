import { onNextChance } from "./retry.ts";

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

/** Puts a message above all that a widget shows. It stays through another try, so that the focus does too. */
export function showFailure(root: ShadowRoot, message: string, again?: { label: string; retry(): void }): void {
  const box = root.querySelector(".failure") ?? document.createElement("div");
  if (!box.firstChild) {
    const alert = document.createElement("span");
    alert.setAttribute("role", "alert");
    box.className = "failure";
    box.append(alert, " ");
    if (again)
      box.append(Object.assign(document.createElement("button"), { type: "button", textContent: again.label }));
    root.prepend(box);
  }
  if (box.firstChild) box.firstChild.textContent = message;
  if (again) onNextChance(root, again.retry);
}
