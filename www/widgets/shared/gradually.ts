import { AsyncDirective, directive } from "lit-html/async-directive.js";

class Gradually extends AsyncDirective {
  private given: [rows: unknown[], batch?: number] = [[]];
  private batches = 1;
  private next: ReturnType<typeof setTimeout> | undefined;

  render(rows: unknown[], batch = 4): unknown[] {
    this.given = [rows, batch];
    // A reader adds rows one at a time, and sees each at once.
    if (rows.length <= this.batches * batch) this.batches = Number.POSITIVE_INFINITY;
    else this.next ??= setTimeout(() => this.grow());
    return rows.slice(0, this.batches * batch);
  }

  private grow(): void {
    this.next = undefined;
    this.batches++;
    if (this.isConnected) this.setValue(this.render(...this.given));
  }
}

/** Draws a long list's rows for the first time a batch in each task, where all at once would hold the page up. */
export const gradually = directive(Gradually);
