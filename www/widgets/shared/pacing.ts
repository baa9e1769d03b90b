/** How long after a drawing the sections that are out of sight catch up. */
const CATCH_UP_MS = 60;

/** Spreads a drawing over short tasks: what the reader sees at once, and then each other section in a task of its own. */
export class Pacer {
  #next: ReturnType<typeof setTimeout> | undefined;

  constructor(
    private readonly root: ShadowRoot,
    /** Draws all but the sections with these ids. */
    private readonly drawExcept: (postponed: string[]) => void,
  ) {}

  draw(): void {
    const waiting = this.#openSections().filter((section) => {
      const { top, bottom } = section.getBoundingClientRect();
      // A section's first drawing is its slowest.
      return top > innerHeight || bottom < 0 || section.querySelector(":scope > .stack > .loading");
    });
    const ids = waiting.map(({ id }) => id);
    this.drawExcept(ids);
    this.#catchUp(ids, waiting.some((section) => section.querySelector(".loading")) ? 0 : CATCH_UP_MS);
  }

  #openSections(): Element[] {
    return [...this.root.querySelectorAll(".section[open]:has(> .stack)")];
  }

  #catchUp([first, ...rest]: string[], delay: number): void {
    clearTimeout(this.#next);
    if (!first) return;
    this.#next = setTimeout(() => {
      const open = this.#openSections().map(({ id }) => id);
      this.drawExcept(open.filter((id) => id !== first));
      this.#catchUp(rest, 0);
    }, delay);
  }
}
