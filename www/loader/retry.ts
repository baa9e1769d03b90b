/** Tries again once: at the reader's next action in a part of the page, or when the connection returns. */
export function onNextChance(part: EventTarget, retry: () => void): void {
  const listeners = new AbortController();
  const options = { signal: listeners.signal };
  const chance = (): void => {
    listeners.abort();
    retry();
  };
  for (const action of ["click", "input"]) part.addEventListener(action, chance, options);
  addEventListener("online", chance, options);
}
