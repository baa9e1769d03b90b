// A box beside an inline figure, which opens on hover, focus or tap.

const GAP = 6;
const MARGIN = 8;
/** Time for the pointer to cross the gap. */
const LINGER_MS = 200;

let current: Popup | undefined;

export class Popup {
  private listeners: AbortController | undefined;
  private closing: ReturnType<typeof setTimeout> | undefined;

  /** `redraw` draws the figure, with an element of class `popup` while this is open. */
  constructor(
    private readonly root: ShadowRoot,
    private readonly redraw: () => void,
  ) {}

  get isOpen(): boolean {
    return current === this;
  }

  readonly open = (): void => {
    clearTimeout(this.closing);
    if (this.isOpen) return;
    current?.close();
    current = this;
    this.redraw();
    // In the top layer no box of the host's can cut it off. Older browsers just show it.
    this.root.querySelector<HTMLElement>(".popup")?.showPopover?.();
    this.place();
    this.listeners = new AbortController();
    const options = { signal: this.listeners.signal, capture: true };
    for (const type of ["scroll", "resize"]) addEventListener(type, () => this.place(), options);
    addEventListener("pointerdown", (event) => event.composedPath().includes(this.root) || this.close(), options);
    addEventListener("keydown", ({ key }) => key === "Escape" && this.dismiss(), options);
  };

  close(): void {
    clearTimeout(this.closing);
    if (!this.isOpen) return;
    current = undefined;
    this.listeners?.abort();
    this.redraw();
  }

  readonly pointerEntered = ({ pointerType }: PointerEvent): void => {
    // A finger that passes while scrolling asks for nothing.
    if (pointerType !== "touch") this.open();
  };

  readonly pointerLeft = ({ pointerType }: PointerEvent): void => {
    if (pointerType !== "touch" && !this.root.activeElement) this.closeSoon();
  };

  readonly focusLeft = ({ relatedTarget }: FocusEvent): void => {
    if (!this.root.contains(relatedTarget as Node | null)) this.closeSoon();
  };

  readonly keyPressed = (event: KeyboardEvent): void => {
    if (event.key !== "Enter" && event.key !== " ") return;
    event.preventDefault();
    if (this.isOpen) this.close();
    else this.open();
  };

  private closeSoon(): void {
    clearTimeout(this.closing);
    this.closing = setTimeout(() => this.close(), LINGER_MS);
  }

  private dismiss(): void {
    if (this.root.activeElement) this.root.querySelector<HTMLElement>(".figure-in-text")?.focus();
    this.close();
  }

  /** Under the figure, or above it where there is more room, and within the window's width. */
  private place(): void {
    const [figure, box] = [this.root.querySelector(".figure-in-text"), this.root.querySelector<HTMLElement>(".popup")];
    if (!figure || !box) return;
    const { top, bottom, left, width } = figure.getBoundingClientRect();
    const [above, below] = [top - GAP - MARGIN, innerHeight - bottom - GAP - MARGIN];
    const isAbove = box.scrollHeight > below && above > below;
    box.style.maxHeight = `${isAbove ? above : below}px`;
    const farthest = document.documentElement.clientWidth - box.offsetWidth - MARGIN;
    box.style.left = `${Math.max(MARGIN, Math.min(left + (width - box.offsetWidth) / 2, farthest))}px`;
    box.style.top = `${isAbove ? top - GAP - box.offsetHeight : bottom + GAP}px`;
  }
}
